// The scene on the screen, and the choices that answer it.

import { all, dialog, morph, one, parse } from "./dom.js";
import { fit } from "./fit.js";
import { placeStop } from "./keys.js";
import { post, reconnect } from "./link.js";
import { showMoment } from "./moment.js";
import { markSecret } from "./secret.js";
import { remember, settings } from "./settings.js";
import { announce, say, wordsIn } from "./speech.js";

/** A tap that comes sooner than this after someone else's move was meant for the scene before. */
const reaction = 300;

const { dataset } = document.body;
const shown = () => Number(one("#scene").dataset.revision);
let sending = Promise.resolve();
let waiting = 0;

/** The revision that the person has had time to see. */
export const seen = () => Number(dataset.seen ?? shown());

/** Adds to the scene what only this browser knows. */
export function dress() {
  document.title = one("#scene").dataset.title ?? "";
  document.body.classList.toggle("turned", settings.turned);
  for (const button of all("[data-setting]")) {
    button.setAttribute("aria-pressed", String(settings[/** @type {"aloud" | "turned"} */ (button.dataset.setting)]));
  }
  document.querySelector("#rare")?.replaceChildren(...one("#next-menu").cloneNode(true).childNodes);
  markSecret();
  placeStop();
  showMoment(shown());
  fit();
  announce(wordsIn(dialog("moment").open ? dialog("moment") : one("#words")));
}

/** @param {string} html */
export function show(html) {
  const next = one("#scene", parse(html));
  const revision = Number(next.dataset.revision);
  if (revision < shown()) return; // a reply that the stream has overtaken
  if (revision > shown()) dismiss();
  morph(one("#scene"), next);
  dress();
  dataset.seen ??= String(revision);
  setTimeout(() => (dataset.seen = String(Math.max(seen(), revision))), reaction);
}

export function dismiss() {
  document.querySelector("#remark")?.setAttribute("hidden", "");
}

/**
 * Tells this person alone.
 * @param {DocumentFragment} words
 * @param {boolean} long
 */
export function tell(words, long) {
  const holder = long ? dialog("reading") : one("#remark");
  one("div", holder).replaceChildren(words);
  if (long) dialog("reading").showModal();
  else holder.hidden = false;
  say(wordsIn(holder));
}

/**
 * @param {import("./link.js").Action} action
 * @param {number} revision
 */
async function submit(action, revision) {
  const reply = await post(action, revision);
  if ("error" in reply) {
    const words = parse('<div class="said"><p class="refused"></p></div>');
    one("p", words).textContent = reply.error.message;
    tell(words, false);
    return;
  }
  const rehinted = reply.hints !== settings.hints;
  remember({ hints: reply.hints, turned: settings.turned !== reply.turn });
  show(reply.scene);
  dataset.seen = String(Math.max(seen(), reply.revision));
  if (reply.said) tell(parse(reply.said), reply.read);
  if (rehinted) reconnect();
}

/**
 * Sends an action once those before it are answered. If they only added to the same answer,
 * as marks do, it still belongs to the scene that was tapped.
 * @param {import("./link.js").Action} action
 * @param {number} revision
 */
export function send(action, revision) {
  const stillAsked = () => Number(one("#scene").dataset.step) <= revision;
  dismiss();
  waiting++;
  dataset.busy = "";
  sending = sending
    .then(() => submit(action, stillAsked() ? shown() : revision))
    .finally(() => --waiting || delete dataset.busy);
}

/**
 * Makes a choice that only shows something, and so can't be too late.
 * @param {string} id
 */
export const look = (id) => send({ id }, shown());
