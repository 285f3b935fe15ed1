// Words shrink a little to fit their place, so that the board need not move for them.

import { one } from "./dom.js";

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/**
 * @param {HTMLElement} box
 * @param {string} variable
 */
function shrink(box, variable) {
  for (const size of [1, 0.92, 0.84, 0.76]) {
    document.body.style.setProperty(variable, String(size));
    if (!overflows(box)) return;
  }
}

export function fit() {
  document.body.classList.remove("clipped");
  shrink(one("#moment > div"), "--moment");
  shrink(one("#words"), "--words");
  // What is still too long is cut short, and a tap shows all of it.
  if (overflows(one("#words"))) document.body.classList.add("clipped");
}

addEventListener("resize", fit);
