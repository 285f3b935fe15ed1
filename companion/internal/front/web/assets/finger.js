// Tells a double tap from two taps.

import { all, scene } from "./dom.js";
import { reaction } from "./table.js";

/** A second tap this close, in milliseconds and pixels, may be part of the first. A small child's is slow and wide. */
const double = { time: 700, distance: 40 };

/** @typedef {{name: string, box: DOMRect}} Target */

let last = { time: -Infinity, x: 0, y: 0, revision: 0, sent: false, targets: /** @type {Target[]} */ ([]) };

/** When the page last went on to another question. */
let steppedAt = -Infinity;
new MutationObserver(() => (steppedAt = performance.now())).observe(all("#scene")[0], { attributeFilter: ["data-step"] });

export const tappable = "[data-choice], [data-do], button, a";

/** @param {HTMLElement} button */
const nameOf = (button) => `${button.closest("dialog, #remark")?.id} ${button.dataset.choice} ${button.dataset.do}`;

/**
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 */
const holds = (box, x, y) => box.left <= x + 1 && x - 1 <= box.right && box.top <= y + 1 && y - 1 <= box.bottom;

/**
 * What a tap is: a slip, or else perhaps one, if the tap before it on some revision turns out to end its step.
 * @param {MouseEvent} event
 * @param {HTMLElement} button
 * @returns {{slip: boolean, follows?: number}}
 */
export function judge(event, button) {
  const before = last;
  const box = button.getBoundingClientRect();
  // A key has no place of its own, so it takes the middle of its button.
  const { x, y } = event.detail ? event : { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const time = event.timeStamp;
  const inReach = all(tappable, all("dialog[open]").at(-1) ?? document);
  const targets = inReach.map((target) => ({ name: nameOf(target), box: target.getBoundingClientRect() }));
  last = { time, x, y, targets, revision: scene().revision, sent: "choice" in button.dataset };

  const soon = time - before.time < double.time || time - steppedAt < reaction;
  const sameSpot = Math.hypot(x - before.x, y - before.y) < (event.detail ? double.distance : 1);
  if (!soon || !sameSpot) return { slip: false };
  const wasThere = before.targets.some((target) => target.name === nameOf(button) && holds(target.box, x, y));
  const mayRepeat = before.sent && last.sent && !("single" in button.dataset);
  if (wasThere && mayRepeat) {
    last.revision = before.revision; // a third tap is judged as the second is
    return { slip: false, follows: before.revision };
  }
  last.targets = []; // and so is one after a slip
  return { slip: true };
}
