// The Hider's square, which never leaves this browser.

import { all, dialog, one } from "./dom.js";
import { remember, settings } from "./settings.js";
import { say } from "./speech.js";

const hiding = () => one("#scene").dataset.hiding ?? "";

const place = () => (hiding() && settings.secret.hiding === hiding() ? settings.secret.place : "");

/** Shows the grid as only the Hider sees it, to pick the square or to look at it again. */
export function showSecret() {
  const board = /** @type {HTMLElement} */ (one("#scene .stage .board").cloneNode(true));
  for (const cell of all(".cell", board)) {
    const chosen = cell.dataset.place === place();
    delete cell.dataset.choice;
    cell.querySelector(".sign")?.remove();
    cell.classList.remove("going", "staying", "last");
    cell.setAttribute("aria-pressed", String(chosen));
    if (!cell.querySelector(".piece")) continue;
    cell.dataset.do = "hide";
    cell.removeAttribute("aria-disabled");
  }
  one("#secret .figure").replaceChildren(board);
  one("#secret-task").textContent = place() ? "Your chip is here. Shh!" : "Hider only: tap where your chip is.";
  say(one("#secret-task").textContent ?? "");
  if (!dialog("secret").open) dialog("secret").showModal();
}

/** @param {string} chosen A cell, or "" to forget. */
export function hide(chosen) {
  remember({ secret: { hiding: hiding(), place: chosen } });
  dialog("secret").close();
  markSecret();
}

/** Shows that a square is being kept, but not which. */
export function markSecret() {
  document.querySelector('[data-do="secret"]')?.setAttribute("aria-pressed", String(place() !== ""));
}

/** @param {HTMLElement} choice */
export const endangers = (choice) => place() !== "" && (choice.dataset.removes ?? "").split(" ").includes(place());
