// A grid is one stop for Tab, and the arrows move within it.

import { all } from "./dom.js";
import { settings } from "./settings.js";

let current = "a1";

/** Gives every grid its one stop. */
export function placeStop() {
  for (const cell of all("button.cell")) cell.tabIndex = cell.dataset.place === current ? 0 : -1;
}

document.addEventListener("keydown", (event) => {
  /** @type {Record<string, number[] | undefined>} */
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const [cell, step] = [event.target, steps[event.key]];
  if (!step || !(cell instanceof HTMLElement) || !cell.dataset.place) return;
  event.preventDefault();
  const way = settings.turned ? -1 : 1;
  const place = String.fromCharCode(...step.map((by, i) => (cell.dataset.place ?? "").charCodeAt(i) + by * way));
  const next = cell.parentElement?.querySelector(`[data-place="${CSS.escape(place)}"]`);
  if (!(next instanceof HTMLElement)) return;
  current = place;
  placeStop();
  next.focus();
});
