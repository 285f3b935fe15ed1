// Taps on their way to the table. Each is sent in its turn and counts once, or the page says why not.

import { all, buttonsFor, dialog, parse, phrase, scene } from "./dom.js";
import { post, reconnect } from "./link.js";
import { dismiss, note, refuse, tell } from "./remark.js";
import { endangers, expectLoss } from "./secret.js";
import { remember, settings } from "./settings.js";
import { say, wordsIn } from "./speech.js";
import { seen, show } from "./table.js";

/**
 * @typedef {object} Tap
 * @property {import("./link.js").Action} action
 * @property {number} revision The scene that was tapped.
 * @property {boolean} [showsOnly] It changes nothing, so it can't be too late.
 * @property {number} [follows] It came hard upon a tap on that revision, and is a slip if that one ended its step.
 * @property {boolean} [insists] The Hider has been warned.
 * @property {() => void} [counted] What to do once the table has taken it.
 */

/** @type {Tap[]} */
const waiting = [];

/** The run of revisions that this page's own taps led through, with nobody else's between. */
let own = { from: 0, to: 0 };

/** @type {number | undefined} The revision that a tap with no answer was sent to. */
let unanswered;

/** @type {Tap | undefined} */
let heldBack;

/** @param {Tap} tap */
const idOf = ({ action }) => ("id" in action ? action.id : "");

export const sayDouble = () => note(phrase("double"));

/** Shows which buttons have been tapped, and are waiting for the table. */
function markWaiting() {
  for (const button of all(".sent")) button.classList.remove("sent");
  for (const button of waiting.flatMap((tap) => buttonsFor(idOf(tap)))) button.classList.add("sent");
  document.body.toggleAttribute("data-busy", waiting.length > 0);
}

/**
 * Whether only this page's own taps have changed the scene since a tap was made.
 * @param {Tap} tap
 */
const overtakenByOwn = (tap) => own.from <= tap.revision && own.to === scene().revision;

/**
 * Sends one tap, and reports whether those behind it may follow.
 * @param {Tap} tap
 */
async function deliver(tap) {
  if (tap.follows !== undefined && scene().step > tap.follows) {
    sayDouble();
    return true;
  }
  const stillAsked = tap.showsOnly || scene().step <= tap.revision;
  // A game's buttons mean the same from move to move. Those of a menu or a lesson don't.
  if (!stillAsked && overtakenByOwn(tap) && !scene().steady) {
    note(phrase("late"));
    return true;
  }
  const revision = stillAsked || overtakenByOwn(tap) ? scene().revision : tap.revision;
  if (!tap.insists && revision === scene().revision && buttonsFor(idOf(tap)).some(endangers)) {
    heldBack = tap;
    dialog("warning").showModal();
    say(wordsIn(dialog("warning")));
    return false;
  }
  if (!tap.showsOnly) dismiss();
  if (tap.insists) expectLoss(revision);
  const reply = await post(tap.action, revision);
  if (!reply) {
    unanswered = revision;
    const kept = tap.counted ? ` ${phrase("kept")}` : "";
    refuse(phrase("unsure") + kept);
    return false;
  }
  if ("error" in reply) {
    refuse(reply.error.message);
    return false;
  }
  if (!reply.refused) {
    own = { from: own.to === revision ? own.from : revision, to: reply.revision };
    tap.counted?.();
  }
  const rehinted = reply.hints !== settings.hints;
  remember({ hints: reply.hints, turned: settings.turned !== reply.turn });
  show(reply.scene);
  document.body.dataset.seen = String(Math.max(seen(), reply.revision));
  if (reply.said) tell(parse(reply.said), reply.read);
  if (rehinted) reconnect();
  return !reply.refused;
}

async function deliverAll() {
  while (waiting.length > 0) {
    const mayFollow = await deliver(waiting[0]);
    waiting.shift();
    if (!mayFollow && waiting.length > 0) {
      waiting.length = 0;
      note(phrase("dropped"));
    }
    markWaiting();
  }
}

/** @param {Tap} tap */
export function send(tap) {
  // Tapping again because nothing has happened yet is no second move.
  const twin = waiting.find((earlier) => idOf(earlier) === idOf(tap));
  if (twin && buttonsFor(idOf(tap)).some((button) => "single" in button.dataset)) {
    sayDouble();
    return;
  }
  waiting.push({ ...tap, follows: tap.follows ?? twin?.revision });
  markWaiting();
  if (waiting.length === 1) deliverAll();
}

/** Sends the tap that would take the Hider's square away. */
export function insist() {
  if (!heldBack) return;
  const revision = scene().revision;
  send({ action: heldBack.action, revision, insists: true });
}

/**
 * Shows a scene from the stream, which also settles what became of a tap with no answer.
 * @param {string} html
 */
export function receive(html) {
  show(html);
  markWaiting();
  if (unanswered === scene().revision) {
    refuse(phrase("unsent"));
  } else if (unanswered !== undefined) {
    dismiss();
    note(phrase("back"));
  }
  unanswered = undefined;
}
