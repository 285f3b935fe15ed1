// The Hider's square, which never leaves this browser.

import { all, dialog, one, phrase, scene } from "./dom.js";
import { fit } from "./fit.js";
import { remember, settings, watching } from "./settings.js";
import { say, wordsIn } from "./speech.js";

const mostKept = 12;
let lossExpectedAt = 0;

const kept = () => settings.secrets.find((secret) => secret.hiding === scene().hiding);

/** @param {import("./settings.js").Secret} [secret] Left out, the present one is forgotten. */
function keep(secret) {
  const others = settings.secrets.filter((other) => other !== kept()).slice(-mostKept);
  remember({ secrets: secret ? [...others, secret] : others });
}

const cells = () => all("#scene > .stage .cell");

/** The cell where the secret square lies or lay, if this grid has it. */
function secretCell() {
  const secret = kept();
  if (!secret) return undefined;
  const same = cells().filter((cell) => cell.dataset.holds === secret.picture);
  return secret.picture ? same[0] : same.find((cell) => cell.dataset.place === secret.place);
}

/** Shows the grid as only the Hider sees it, to mark the square or to look at it again. */
export function showSecret() {
  const place = secretCell()?.dataset.place;
  const board = /** @type {HTMLElement} */ (one("#scene .stage .board").cloneNode(true));
  for (const cell of all(".cell", board)) {
    delete cell.dataset.choice;
    cell.querySelector(".sign")?.remove();
    cell.classList.remove("going", "staying", "last");
    cell.setAttribute("aria-pressed", String(cell.dataset.place === place));
    // Once it is marked, a stray touch changes nothing.
    const open = !place && cell.querySelector(".piece") !== null;
    cell.setAttribute("aria-disabled", String(!open));
    if (open) cell.dataset.do = "hide";
  }
  one("#secret .figure").replaceChildren(board);
  one('#secret [data-do="forget"]').toggleAttribute("disabled", !place);
  one("#secret-task").textContent = place ? phrase("here") : phrase("where");
  say(one("#secret-task").textContent ?? "");
  if (!dialog("secret").open) dialog("secret").showModal();
  fit();
}

/** @param {HTMLElement} cell */
export function hide(cell) {
  keep({ hiding: scene().hiding, place: cell.dataset.place ?? "", picture: cell.dataset.holds ?? "", missed: false });
}

export function markAnother() {
  keep();
  showSecret();
}

/**
 * Notes whether the Hider knows that the square has left the table.
 * @param {boolean} missed
 */
function noteMissed(missed) {
  const secret = kept();
  if (secret && secret.missed !== missed) keep({ ...secret, missed });
}

/**
 * The Hider knows that the change after this revision takes the square away.
 * @param {number} revision
 */
export function expectLoss(revision) {
  lossExpectedAt = revision + 1;
}

/** @param {"taken" | "relaid"} id */
function alert(id) {
  dialog("secret").close();
  if (!dialog(id).open) dialog(id).showModal();
  say(wordsIn(dialog(id)));
}

/** Shows that a square is being kept, but not which, and tells the Hider if it is no longer on the table. */
export function watchSecret() {
  if (watching) return;
  const secret = kept();
  const cell = secretCell();
  one('header [data-do="secret"]').setAttribute("aria-pressed", String(cell !== undefined));
  if (!scene().hiding) dialog("secret").close();
  if (!secret || cell?.querySelector(".piece")) {
    noteMissed(false);
    dialog("taken").close();
    dialog("relaid").close();
  } else if (cell && !secret.missed) {
    noteMissed(true);
    if (scene().revision !== lossExpectedAt) alert("taken");
  } else if (!secret.missed && cells().length > 0) {
    noteMissed(true); // the mark stays, in case the old pictures come back
    alert("relaid");
  }
}

/** @param {HTMLElement} choice */
export function endangers(choice) {
  const place = secretCell()?.dataset.place;
  return place !== undefined && (choice.dataset.removes ?? "").split(" ").includes(place);
}
