// Keeps the screen on where the browser lets a page do that, and otherwise says how to.

import { one } from "./dom.js";

async function stayAwake() {
  if (document.hidden) return;
  try {
    await navigator.wakeLock.request("screen");
    one("#sleep").hidden = true;
  } catch {
    one("#sleep").hidden = false; // plain HTTP has no wake lock, except on the computer itself
  }
}

document.addEventListener("visibilitychange", stayAwake);
addEventListener("click", stayAwake, { once: true }); // Safari grants it only inside a tap
stayAwake();
