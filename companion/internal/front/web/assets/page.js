// What each tap does.

import { all, dialog, one, parse } from "./dom.js";
import { follow, reconnect } from "./link.js";
import { endangers, hide, showSecret } from "./secret.js";
import { remember, settings } from "./settings.js";
import { say, wordsIn } from "./speech.js";
import { dismiss, dress, look, seen, send, show, tell } from "./table.js";

/** Two taps this close in milliseconds and pixels are one, whatever lies under the second. */
const double = { time: 400, distance: 24 };

let last = { time: -Infinity, x: 0, y: 0 };
let heldBack = () => {};

const typed = () => /** @type {HTMLInputElement} */ (one("#typed"));

/** @param {string} label */
function type(label) {
  one("#typing label").textContent = label;
  dialog("typing").showModal();
}

/** @param {number} by */
function step(by) {
  const [numbers, accept] = [all(".group.number button"), one(".stepper [data-line]")];
  const next = numbers[numbers.findIndex((number) => number.dataset.line === accept.dataset.line) + by];
  if (!next) return;
  accept.dataset.line = next.dataset.line;
  one(".stepper output").textContent = next.textContent;
  say(next.textContent ?? "");
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const actions = {
  close: () => {},
  dismiss,
  menu: () => dialog("menu").showModal(),
  type: () => type("Type a move, a correction, or rules and a few words"),
  ask: () => type("Type a question, or say it with the keyboard's microphone"),
  read: (words) => (document.body.matches(".clipped") ? tell(parse(words.innerHTML), true) : say(wordsIn(words))),
  secret: showSecret,
  hide: (cell) => hide(cell.dataset.place ?? ""),
  forget: () => hide(""),
  anyway: () => heldBack(),
  fewer: () => step(-1),
  more: () => step(1),
  turned: () => remember({ turned: !settings.turned }),
  hints() {
    remember({ hints: !settings.hints });
    reconnect();
  },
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
  const button = /** @type {Element} */ (event.target).closest("[data-line], [data-do]");
  if (!(button instanceof HTMLElement)) return;
  const { line = "", do: action } = button.dataset;
  if (isSecondTap(event) && action !== "more" && action !== "fewer") return;
  const within = button.closest("dialog");
  within?.close();
  if (action) {
    actions[action](button);
    dress();
  } else if (within) {
    look(line);
  } else if (endangers(button)) {
    const revision = seen();
    heldBack = () => send(line, revision);
    dialog("warning").showModal();
    say(wordsIn(dialog("warning")));
  } else {
    send(line, seen());
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  dialog("typing").close();
  send(typed().value, seen());
  typed().value = "";
});

dress();
follow(show);
