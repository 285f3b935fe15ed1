// Words for those who listen: a screen reader, or a child who can't read yet.

import { all, one } from "./dom.js";
import { settings } from "./settings.js";

/** @param {HTMLElement} element */
export const wordsIn = (element) =>
  all("h2, p, li, tr", element)
    .map((part) => (part.matches("tr") ? all("td", part).map((cell) => cell.textContent).join(", ") : part.textContent))
    .join("\n");

/** @param {string} words */
export function say(words) {
  if (!("speechSynthesis" in window)) return;
  speechSynthesis.cancel();
  if (!settings.aloud) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = "en";
  speechSynthesis.speak(utterance);
}

/**
 * Says what is new on the table, unless that was the last thing said.
 * @param {string} words
 */
export function announce(words) {
  if (one("#news").textContent === words) return;
  one("#news").textContent = words;
  say(words);
}
