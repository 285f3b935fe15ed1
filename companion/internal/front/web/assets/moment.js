// A moment fills the screen until it is tapped away or the table moves on.

import { all, dialog, one } from "./dom.js";
import { remember, settings, watching } from "./settings.js";

const stage = dialog("moment");
/** In seconds: the pause between steps, the longest that they take in all, and how long a projector lingers. */
const pace = { step: 1.3, allSteps: 9, linger: 8, lingerOnResult: 25 };
let showing = 0;
let timer = 0;

/**
 * Shows the scene's moment, if it has one that this browser has not seen.
 * @param {number} revision
 */
export function showMoment(revision) {
  const occupied = document.querySelector("dialog[open]:not(#moment)");
  if (showing === revision || (occupied && !stage.open)) return;
  showing = revision;
  clearTimeout(timer);
  const moment = one("#next-moment").firstElementChild;
  if (!moment || (!watching && settings.moment === revision)) {
    stage.close();
    return;
  }
  one("div", stage).replaceChildren(moment.cloneNode(true));
  const steps = all(".staged li", stage);
  const stepSeconds = Math.min(pace.step, pace.allSteps / Math.max(1, steps.length));
  steps.forEach((step, i) => step.style.setProperty("--delay", `${0.4 + i * stepSeconds}s`));
  stage.style.setProperty("--end", `${0.4 + Math.max(0, steps.length - 1) * stepSeconds}s`);
  if (!stage.open) stage.showModal();
  // Nobody can tap a projector.
  const linger = moment.matches(".result") ? pace.lingerOnResult : pace.linger;
  if (watching) timer = setTimeout(() => stage.close(), (linger + steps.length * stepSeconds) * 1000);
}

stage.addEventListener("close", () => stage.open || watching || remember({ moment: showing }));
