// The link to the table: a stream of scenes that mends itself, and choices sent back.

import { one, phrase } from "./dom.js";
import { settings, watching } from "./settings.js";

/** Two of the server's heartbeats, and a little. */
const silence = 9000;

const notices = {
  live: "",
  lost: phrase("lost"),
  closed: phrase("closed"),
  ended: phrase("ended"),
};

/** @type {EventSource | undefined} */
let stream;
/** @type {(html: string) => void} */
let show;
let timer = 0;

/** Tells this page from the others, so that a refusal stays its own. */
const screen = String(Math.random());

const look = () => ({ page: watching ? "watch" : "play", hints: String(settings.hints) });

/** @param {keyof typeof notices} state */
function report(state) {
  const was = document.body.dataset.link;
  if (was === state || ((was === "closed" || was === "ended") && state === "lost")) return;
  document.body.dataset.link = state;
  one("#link").textContent = notices[state];
  one("#moment").dataset.notice = notices[state];
}

/**
 * @param {number} delay
 * @param {() => void} action
 */
function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

/** @param {"lost" | "closed" | "ended"} state */
function drop(state) {
  stream?.close();
  report(state);
  after(500 + Math.random() * 1000, reconnect); // spread out, so that a class does not come back as one
}

/** Starts the stream afresh. A browser's own retries stop at an error, and never notice a silence. */
export function reconnect() {
  stream?.close();
  clearTimeout(timer);
  if (document.hidden) return; // a browser has only six connections for all its tabs
  const expect = () => after(silence, () => drop("lost"));
  expect();
  stream = new EventSource(`events?${new URLSearchParams(look())}`);
  stream.addEventListener("message", (event) => {
    expect();
    report("live");
    show(event.data);
  });
  stream.addEventListener("beat", expect);
  stream.addEventListener("closed", () => drop("closed"));
  stream.addEventListener("ended", () => drop("ended"));
  stream.addEventListener("error", () => drop("lost"));
}

/** @param {(html: string) => void} onScene */
export function follow(onScene) {
  show = onScene;
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
  addEventListener("offline", () => drop("lost"));
  reconnect();
}

/**
 * @typedef {{id: string, text?: string} | {line: string}} Action
 * @typedef {{revision: number, scene: string, said: string, refused: boolean, read: boolean, hints: boolean, turn: boolean}} Reply
 * @param {Action} action
 * @param {number} revision
 * @returns {Promise<Reply | {error: {message: string}} | undefined>} Nothing, if no answer came.
 */
export async function post(action, revision) {
  const body = new URLSearchParams({ ...look(), ...action, screen, revision: String(revision) });
  try {
    const response = await fetch("line" in action ? "move" : "choose", { method: "POST", body, signal: AbortSignal.timeout(silence) });
    return await response.json();
  } catch {
    drop("lost");
    return undefined;
  }
}
