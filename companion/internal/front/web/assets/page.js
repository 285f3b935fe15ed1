// What each tap does.

import { dialog, one, parse } from "./dom.js";
import { follow } from "./link.js";
import { endangers, hide, showSecret } from "./secret.js";
import { remember, settings } from "./settings.js";
import { say, wordsIn } from "./speech.js";
import { dismiss, dress, look, seen, send, show, tell } from "./table.js";

/** Two taps this close in milliseconds and pixels are one, whatever lies under the second. */
const double = { time: 400, distance: 24 };

let last = { time: -Infinity, x: 0, y: 0 };
let heldBack = () => {};

const typed = () => /** @type {HTMLInputElement} */ (one("#typed"));

/** The choice that the text being written is for, or "" if it is a line of the notation. */
let filling = "";

/**
 * @param {string} label
 * @param {string} id
 */
function type(label, id) {
  filling = id;
  one("#typing label").textContent = label;
  dialog("typing").showModal();
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const actions = {
  close: () => {},
  dismiss,
  menu: () => dialog("menu").showModal(),
  type: () => type("A move or a correction", ""),
  read: (words) => (document.body.matches(".clipped") ? tell(parse(words.innerHTML), true) : say(wordsIn(words))),
  secret: showSecret,
  hide: (cell) => hide(cell.dataset.place ?? ""),
  forget: () => hide(""),
  anyway: () => heldBack(),
  turned: () => remember({ turned: !settings.turned }),
  aloud() {
    remember({ aloud: !settings.aloud });
    say(wordsIn(one("#words")));
  },
};

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const before = last;
  // A key has no place of its own, so it takes its button's.
  const { x, y } = event.detail ? event : /** @type {Element} */ (event.target).getBoundingClientRect();
  last = { time: event.timeStamp, x, y };
  return last.time - before.time < double.time && Math.hypot(x - before.x, y - before.y) < double.distance;
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-choice], [data-do]");
  if (!(button instanceof HTMLElement)) return;
  const { choice: id = "", do: action, prompt } = button.dataset;
  if (isSecondTap(event)) return;
  button.closest("dialog")?.close();
  if (action) {
    actions[action](button);
    dress();
  } else if (prompt) {
    type(prompt, id);
  } else if ("shows" in button.dataset) {
    look(id);
  } else if (endangers(button)) {
    const revision = seen();
    heldBack = () => send({ id }, revision);
    dialog("warning").showModal();
    say(wordsIn(dialog("warning")));
  } else {
    send({ id }, seen());
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  dialog("typing").close();
  const text = typed().value;
  send(filling ? { id: filling, text } : { line: text }, seen());
  typed().value = "";
});

dress();
follow(show);
