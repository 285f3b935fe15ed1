// What each tap does.

import "./awake.js";
import { onlyHears } from "./cards.js";
import { dialog, one, parse, phrase, scene } from "./dom.js";
import { judge, tappable } from "./finger.js";
import { follow } from "./link.js";
import { insist, receive, sayDouble, send } from "./outbox.js";
import { dismiss, tell } from "./remark.js";
import { hide, markAnother, showSecret } from "./secret.js";
import { remember, settings } from "./settings.js";
import { buttonsIn, nameOf, say, wordsIn } from "./speech.js";
import { dress, seen } from "./table.js";
import { offerWayHome } from "./wayhome.js";

const typed = () => /** @type {HTMLInputElement} */ (one("#typed"));

/** What the text being written is for: a choice or, with no id, a line of the notation. */
let writing = { id: "", revision: 0 };

/** @type {Map<string, string>} Text that the table has not taken yet, by its choice. */
const drafts = new Map();

/** The scene that the open menu was filled from. */
let menuRevision = 0;

/**
 * @param {string} label
 * @param {string} id
 */
function write(label, id) {
  writing = { id, revision: scene().revision };
  typed().value = drafts.get(id) ?? "";
  one("#typing label").textContent = label;
  dialog("typing").showModal();
}

const readAloud = () => say(`${wordsIn(one("#words"))}\n${buttonsIn(one(".choices"))}`);

/** @type {Record<string, (button: HTMLElement) => void>} */
const actions = {
  close: () => {},
  dismiss,
  menu() {
    menuRevision = scene().revision;
    dialog("menu").showModal();
  },
  invite() {
    one("#invite div").replaceChildren(Object.assign(new Image(), { src: "invite", alt: phrase("code") }));
    dialog("invite").showModal();
  },
  type: () => write(phrase("move"), ""),
  read: (words) => (document.body.matches(".clipped") ? tell(parse(words.innerHTML), true) : readAloud()),
  secret: showSecret,
  hide,
  forget: markAnother,
  anyway: insist,
  turned: () => remember({ turned: !settings.turned }),
  aloud() {
    remember({ aloud: !settings.aloud });
    readAloud();
  },
};

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest(tappable);
  if (!(button instanceof HTMLElement)) return;
  const { choice: id, do: action, prompt } = button.dataset;
  const { slip, follows } = judge(event, button);
  if (slip) {
    event.preventDefault();
    sayDouble();
    return;
  }
  if (!id && !action) return;
  // iOS lets a page speak only once it has done so inside a tap. The secret square is never named.
  say(id ? nameOf(button) : "");
  if (onlyHears(button)) return;
  const revision = button.closest("#menu") ? menuRevision : seen();
  button.closest("dialog")?.close();
  if (action) {
    actions[action](button);
    dress();
  } else if (id && prompt) {
    write(prompt, id);
  } else if (id) {
    send({ action: { id }, revision, follows, showsOnly: "shows" in button.dataset });
  }
});

document.addEventListener("input", (event) => event.target === typed() && drafts.set(writing.id, typed().value));

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const field = /** @type {HTMLInputElement} */ (one("input", form));
  const { id, revision } = form.dataset.fills ? { id: form.dataset.fills, revision: seen() } : writing;
  const counted = () => {
    drafts.delete(id);
    if (form.dataset.fills) field.value = "";
  };
  dialog("typing").close();
  send({ action: id ? { id, text: field.value } : { line: field.value }, revision, counted });
});

// A touch shows at once, before it is even a tap. A remark on it goes to the other end of the screen.
document.addEventListener("pointerdown", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button:not(:disabled, [aria-disabled=true])");
  button?.animate([{ filter: "brightness(0.7)" }, { filter: "none" }], { duration: 300, id: "felt" });
  if (button?.closest("#scene")) document.body.classList.toggle("tapped-high", !button.closest(".choices"));
});

offerWayHome(one("#home"));
dress();
follow(receive);
