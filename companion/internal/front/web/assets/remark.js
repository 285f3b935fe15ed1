// What this screen alone is told.

import { all, dialog, one, parse } from "./dom.js";
import { buttonsIn, say, wordsIn } from "./speech.js";

const noteSeconds = 2.5;
let noteTimer = 0;

export function dismiss() {
  document.querySelector("#remark")?.setAttribute("hidden", "");
}

/**
 * Shows a page to read, or else a remark that stays until it is closed or the table moves on.
 * @param {DocumentFragment} words
 * @param {boolean} long
 */
export function tell(words, long) {
  const holder = long ? dialog("reading") : one("#remark");
  one("div", holder).replaceChildren(words);
  if (long) {
    one("#moved-on").hidden = true;
    dialog("reading").showModal();
    one("div", holder).scrollTop = 0;
  } else {
    holder.hidden = false;
  }
  say(`${wordsIn(one("div", holder))}\n${buttonsIn(one("div", holder))}`);
}

/** @param {string} sentence */
export function refuse(sentence) {
  const words = parse('<div class="said"><p class="refused"></p></div>');
  one("p", words).textContent = sentence;
  tell(words, false);
}

/**
 * Shows a few words for a moment. They can't be tapped, so they are in no finger's way.
 * @param {string} sentence
 */
export function note(sentence) {
  const holder = one("#note");
  (all("dialog[open]").at(-1) ?? document.body).append(holder); // nothing else can lie over a dialog
  holder.textContent = sentence;
  holder.hidden = false;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => (holder.hidden = true), noteSeconds * 1000);
}
