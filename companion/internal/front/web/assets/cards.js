// For a child who can't read: choices that are heard first, and answers that are seen.

import { all, one, phrase, scene } from "./dom.js";
import { note } from "./remark.js";
import { settings } from "./settings.js";
import { nameOf, say } from "./speech.js";

/** How many milliseconds an answer, and the squares that it takes away, stay in sight. */
const lingering = 1500;

/** The buttons whose picture may not say it all: cards, and the answers in a menu or a lesson. */
const heardFirst = [
  ".question button:not([data-prompt])",
  ".options > button",
  ".is-lesson :is(.answer, .number) button:not(.is-yes, .is-no)",
].join();

/**
 * Whether a button is a picture that Robot would answer for at once, at the cost of a chip.
 * @param {HTMLElement} button
 */
const guessesAtOnce = (button) => button.matches(".is-game .board .picture") && all(".choices .answer, .choices .onward").length === 0;

/** @type {{id?: string, revision?: number}} The choice that was last heard. */
let heard = {};

/** Whether a choice has been made with a second tap, so that nobody need be told how. */
let learnt = false;

/**
 * Whether a tap is only for hearing a choice. With read-aloud on, it takes a second tap to make it.
 * @param {HTMLElement} button
 */
export function onlyHears(button) {
  const before = heard;
  heard = {};
  for (const card of all(".heard")) card.classList.remove("heard");
  const unclear = button.matches(heardFirst) || guessesAtOnce(button);
  if (!settings.aloud || !unclear) return false;
  const now = { id: button.dataset.choice, revision: scene().revision };
  if (before.id === now.id && before.revision === now.revision) {
    learnt = true;
    one("#note").hidden = true;
    return false;
  }
  if (!learnt) {
    say(`${nameOf(button)}\n${phrase("twice")}`);
    note(phrase("twice"));
  }
  heard = now;
  button.classList.add("heard");
  return true;
}

/**
 * Shows something over the page for a moment.
 * @param {HTMLElement} element
 */
function linger(element) {
  element.setAttribute("aria-hidden", "true");
  document.body.append(element);
  setTimeout(() => element.remove(), lingering);
}

/** @param {HTMLElement} main */
const replyIn = (main) => /** @type {HTMLElement | null} */ (main.querySelector(".reply"));

/**
 * Shows a new Yes or No. It is called before the next scene takes the page.
 * @param {HTMLElement} next
 */
export function showReply(next) {
  const reply = replyIn(next);
  const moveBefore = Number(replyIn(one("#scene"))?.dataset.move ?? 0);
  if (!reply || Number(reply.dataset.move) <= moveBefore) return;
  for (const shown of all("body > .reply")) shown.remove();
  const large = /** @type {HTMLElement} */ (reply.cloneNode(true));
  large.hidden = false;
  linger(large);
}

/**
 * The pictures on the screen that the next scene takes away, by their places.
 * @param {HTMLElement} next
 */
export function picturesGoing(next) {
  /** @type {Map<string, Node>} */
  const going = new Map();
  const sameRound = one("h1", next).textContent === one("#scene h1").textContent;
  for (const cell of sameRound ? all("#scene > .stage .cell.picture") : []) {
    const place = cell.dataset.place ?? "";
    const emptied = next.querySelector(`.stage .cell.empty[data-place="${place}"]`);
    if (emptied) going.set(place, one("img, .emoji, bdi", cell).cloneNode(true));
  }
  return going;
}

/**
 * Lets pictures fade where they lay. It is called once the next scene is laid out, as the board may have moved.
 * @param {Map<string, Node>} going
 */
export function showLeaving(going) {
  for (const [place, picture] of going) {
    const { left, top, width, height } = one(`#scene > .stage [data-place="${place}"]`).getBoundingClientRect();
    const copy = document.createElement("div");
    copy.className = "leaving";
    Object.assign(copy.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    copy.append(picture);
    linger(copy);
  }
}
