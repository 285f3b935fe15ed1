// The home page works without this. It keeps the open tables up to date, and makes a double tap count once.

import { rememberHome } from "./wayhome.js";

const refreshEvery = 3000; // milliseconds

/** Whether a form is on its way. */
let sent = false;
/** When a finger last touched the page, so that the list does not change under it. */
let touchedAt = -Infinity;

/** @param {SubmitEvent} event */
function sendOnce(event) {
  if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
  if (sent) {
    event.preventDefault();
    return;
  }
  sent = true;
  event.submitter?.classList.add("pressed");
}

/**
 * @param {HTMLElement} list the open tables
 * @param {HTMLElement} warning shown while the computer does not answer
 */
function keepFresh(list, warning) {
  let shown = "";
  setInterval(async () => {
    if (document.hidden) return;
    const answer = await fetch("open").catch(() => undefined);
    warning.hidden = answer?.ok ?? false;
    const html = answer?.ok ? await answer.text() : shown;
    if (html !== shown && performance.now() - touchedAt > refreshEvery / 2) {
      shown = html;
      list.innerHTML = html;
    }
  }, refreshEvery);
}

rememberHome(new URL("./", location.href).pathname);
addEventListener("submit", sendOnce);
addEventListener("pointerdown", () => {
  touchedAt = performance.now();
});
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload(); // it was left for a table, and is out of date
});
const list = document.getElementById("open");
const warning = document.getElementById("link");
if (list && warning) keepFresh(list, warning);
