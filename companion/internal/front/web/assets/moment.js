// A moment fills the screen until it is tapped away or the table moves on.

import { all, dialog, one } from "./dom.js";
import { remember, settings, watching } from "./settings.js";

const stage = dialog("moment");
const stepSeconds = 1.3;
let showing = 0;
let timer = 0;

/**
 * Shows the scene's moment, if it has one that this browser has not seen.
 * @param {number} revision
 */
export function showMoment(revision) {
  if (showing === revision) return;
  showing = revision;
  clearTimeout(timer);
  const moment = one("#next-moment").firstElementChild;
  if (!moment || (!watching && settings.moment === revision)) {
    stage.close();
    return;
  }
  one("div", stage).replaceChildren(moment.cloneNode(true));
  const steps = all(".staged li", stage);
  steps.forEach((step, i) => step.style.setProperty("--delay", `${0.4 + i * stepSeconds}s`));
  stage.style.setProperty("--end", `${0.4 + Math.max(0, steps.length - 1) * stepSeconds}s`);
  if (!stage.open) stage.showModal();
  // Nobody can tap a projector.
  if (watching && !moment.matches(".result")) timer = setTimeout(() => stage.close(), (8 + steps.length * stepSeconds) * 1000);
}

stage.addEventListener("close", () => stage.open || watching || remember({ moment: showing }));
