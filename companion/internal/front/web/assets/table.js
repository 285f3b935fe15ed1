// The scene on the screen.

import { picturesGoing, showLeaving, showReply } from "./cards.js";
import { all, dialog, morph, one, parse, scene } from "./dom.js";
import { fit } from "./fit.js";
import { placeStop } from "./keys.js";
import { showMoment } from "./moment.js";
import { dismiss } from "./remark.js";
import { watchSecret } from "./secret.js";
import { settings, watching } from "./settings.js";
import { announce } from "./speech.js";

/** A tap that comes sooner than this many milliseconds after a change was meant for the scene before. */
export const reaction = 300;

const { dataset } = document.body;

/** The revision that the person has had time to see. */
export const seen = () => Number(dataset.seen ?? scene().revision);

/** Adds to the scene what only this browser knows. */
export function dress() {
  document.title = scene().title;
  document.body.classList.toggle("turned", settings.turned);
  for (const button of all("[data-setting]")) {
    button.setAttribute("aria-pressed", String(settings[/** @type {"aloud" | "turned"} */ (button.dataset.setting)]));
  }
  // An open menu keeps its buttons, so that none slides under a finger.
  if (!watching && !dialog("menu").open) one("#rare").replaceChildren(...one("#next-menu").cloneNode(true).childNodes);
  watchSecret();
  placeStop();
  showMoment(scene().revision);
  fit();
  if (dialog("moment").open) announce(one("#moment > div"), dialog("moment"));
  else if (!document.querySelector("dialog[open]")) announce(one("#words"), one(".choices"));
}

/** Clears away what belonged to the question before. */
function leaveStep() {
  for (const field of all("#scene input")) /** @type {HTMLInputElement} */ (field).value = "";
  for (const part of all("#words, .options")) part.scrollTop = 0;
  if (watching) return;
  dialog("warning").close();
  one("#moved-on").hidden = false;
}

/** @param {string} html */
export function show(html) {
  const next = one("#scene", parse(html));
  const before = scene();
  const revision = Number(next.dataset.revision);
  if (revision < before.revision) return; // a reply that the stream has overtaken
  if (revision > before.revision) dismiss();
  if (Number(next.dataset.step) !== before.step) leaveStep();
  else if (document.querySelector("#scene details[open]")) next.querySelector("details")?.setAttribute("open", "");
  showReply(next);
  const going = picturesGoing(next);
  morph(one("#scene"), next);
  dress();
  showLeaving(going);
  dataset.seen ??= String(revision);
  setTimeout(() => (dataset.seen = String(Math.max(seen(), revision))), reaction);
}

// A moment waits for whoever is reading or writing.
for (const sheet of all("dialog")) sheet.addEventListener("close", dress);
