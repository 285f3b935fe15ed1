// Words for those who listen: a screen reader, or a child who can't read yet.

import { all, one, scene } from "./dom.js";
import { settings, watching } from "./settings.js";

/**
 * What to do now is said last, after what has just happened.
 * @param {HTMLElement} element
 */
const sentencesIn = (element) =>
  [...all("h2, p:not(.task, .help), li, tr", element), ...all(".task, .help", element)]
    .map((part) => (part.matches("tr") ? all("td", part).map((cell) => cell.textContent).join(", ") : part.textContent ?? ""));

/** @param {HTMLElement} element */
export const wordsIn = (element) => sentencesIn(element).join("\n");

/**
 * What to say for a button. A picture has its names, without the place that a screen reader needs.
 * @param {HTMLElement} button
 */
export function nameOf(button) {
  const names = button.matches(".board *") ? all("bdi", button).map((name) => name.textContent) : [];
  return names.join(", ") || (button.getAttribute("aria-label") ?? button.textContent ?? "");
}

/**
 * The buttons in their order, for someone who can't read them. Numbers and ranks speak for themselves,
 * and a button that asks for typing is of no use.
 * @param {HTMLElement} element
 * @param {boolean} withTools whether to include those that are the same at every step
 */
export const buttonsIn = (element, withTools = true) =>
  all("button", element)
    .filter((button) => !button.closest(".number, .rank, .board, details:not([open]), [data-prompt]"))
    .filter((button) => withTools || !button.closest(".tool"))
    .map(nameOf)
    .join("\n");

/**
 * The language of each foreign name that the board has shown. A name is still spoken of once its square has gone.
 * @type {Map<string, string>}
 */
const foreign = new Map();

/**
 * Cuts some words into runs, so that each foreign name gets its own voice.
 * @param {string} words
 */
function byLanguage(words) {
  const usual = document.documentElement.lang;
  for (const name of all(".board bdi[lang]")) foreign.set(name.textContent ?? "", name.lang);
  if (foreign.size === 0) return [{ text: words, lang: usual }];
  const longestFirst = [...foreign.keys()].sort((a, b) => b.length - a.length);
  const names = longestFirst.map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&")).join("|");
  return words
    .split(new RegExp(`(^|[^\\p{L}])(${names})(?!\\p{L})`, "u"))
    .filter((text) => /[\p{L}\p{N}]/u.test(text))
    .map((text) => ({ text, lang: foreign.get(text) ?? usual }));
}

/** The star on a ruling, and the note that explains it, are for the eye. */
const footnotes = /\(\*[^)]*\)|\*/g;

/** @param {string} words */
export function say(words) {
  if (!("speechSynthesis" in window)) return;
  speechSynthesis.cancel();
  if (!settings.aloud || watching) return; // a screen that only watches has no button to stop it
  for (const { text, lang } of byLanguage(words.replace(footnotes, ""))) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = lang;
    speechSynthesis.speak(utterance);
  }
}

/** @type {{step: number, sentences: string[]}} */
let told = { step: -1, sentences: [] };

/** Whether hint, advice and the like have been named, which once is enough for. */
let toolsTold = false;

/**
 * Says what is new. While one answer is put together, that is only what has changed.
 * @param {HTMLElement} words
 * @param {HTMLElement} buttons
 */
export function announce(words, buttons) {
  const before = told;
  told = { step: scene().step, sentences: sentencesIn(words) };
  const sameStep = before.step === told.step;
  const news = told.sentences.filter((sentence) => !sameStep || !before.sentences.includes(sentence));
  if (news.length === 0) return;
  one("#news").textContent = news.join("\n");
  const allNew = news.length === told.sentences.length;
  if (sameStep && scene().marking) return; // the tap has named its picture
  const isMenu = one("#scene").matches(".is-menu");
  const withTools = !toolsTold || isMenu;
  toolsTold ||= settings.aloud && !isMenu;
  say([...news, allNew ? buttonsIn(buttons, withTools) : ""].join("\n"));
}
