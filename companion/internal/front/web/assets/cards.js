// For a child who can't read: cards that are heard first, and answers that are seen.

import { all, one, scene } from "./dom.js";
import { settings } from "./settings.js";

/** How many milliseconds an answer, and the squares that it takes away, stay in sight. */
const lingering = 1500;

/** @type {{id?: string, revision?: number}} The card that was last heard. */
let heard = {};

/**
 * Whether a tap is only for hearing a card. With read-aloud on, it takes a second tap to ask it.
 * @param {HTMLElement} button
 */
export function onlyHears(button) {
  const before = heard;
  heard = {};
  for (const card of all(".heard")) card.classList.remove("heard");
  if (!settings.aloud || !button.matches(".question button:not([data-prompt])")) return false;
  const now = { id: button.dataset.choice, revision: scene().revision };
  if (before.id === now.id && before.revision === now.revision) return false;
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
 * Shows a new Yes or No, and the pictures that go. It is called before the next scene takes the page.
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
  for (const cell of all("#scene .stage .cell.picture")) {
    if (next.querySelector(`.stage .cell.empty[data-place="${cell.dataset.place}"]`)) leave(cell);
  }
}

/**
 * Leaves a copy of a square's picture where it lay.
 * @param {HTMLElement} cell
 */
function leave(cell) {
  const { left, top, width, height } = cell.getBoundingClientRect();
  const copy = document.createElement("div");
  copy.className = "leaving";
  Object.assign(copy.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  copy.append(one("img, .emoji, bdi", cell).cloneNode(true));
  linger(copy);
}
