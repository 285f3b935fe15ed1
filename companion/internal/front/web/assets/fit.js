// Words give a little to fit their place, so that the board need not move, and no name is broken or cut.

import { all, one } from "./dom.js";

/** How narrow letters may be drawn before a name takes a second line, and before a picture goes without it. */
const narrowest = { oneLine: 0.75, besidePicture: 0.55 };

/** @type {Set<string>} The pictures that could not be loaded. */
const broken = new Set();

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/**
 * @param {HTMLElement} box
 * @param {string} variable
 */
function shrink(box, variable) {
  for (const size of [1, 0.92, 0.84, 0.76, 0.68]) {
    document.body.style.setProperty(variable, String(size));
    if (!overflows(box)) return;
  }
}

/**
 * The share of its width that some words have room for.
 * @param {HTMLElement} words
 */
const share = (words) => Math.min(1, ((words.parentElement?.clientWidth ?? 0) - 3) / words.offsetWidth);

/**
 * Draws words narrower where they are too wide, at the same height.
 * @param {HTMLElement[]} labels
 */
function condense(labels) {
  const shares = labels.map(share); // all are measured first, as each change would lay the page out again
  labels.forEach((label, i) => (label.style.scale = shares[i] < 1 ? `${shares[i]} 1` : ""));
}

/** @param {HTMLElement} name */
function crowdsItsPicture(name) {
  const piece = /** @type {HTMLElement} */ (name.parentElement);
  const names = all("bdi", piece).reduce((height, other) => height + other.offsetHeight, 0);
  return share(name) < narrowest.besidePicture || names > 0.6 * piece.clientHeight;
}

function fitPictures() {
  for (const image of all(".piece img")) image.hidden = broken.has(image.getAttribute("src") ?? "");
  const names = all(".piece bdi");
  for (const name of names) name.className = "";
  for (const name of names.filter((each) => share(each) < narrowest.oneLine)) name.classList.add("wraps");
  for (const board of all(".board")) {
    const pictured = all(".piece :is(img:not([hidden]), .emoji) ~ bdi", board);
    const crowding = pictured.filter(crowdsItsPicture);
    // A few names on a grid that has lost the rest would only look like a mistake.
    for (const name of crowding.length > pictured.length / 2 ? pictured : crowding) name.classList.add("left-out");
  }
  condense(names);
}

/**
 * Puts fewer players in a row until their names fit.
 * @param {HTMLElement} row
 */
function fitPlayers(row) {
  const names = all(".name", row);
  row.style.removeProperty("--across");
  let across = Number(getComputedStyle(row).getPropertyValue("--across"));
  while (across > 1 && names.some((name) => share(name) < narrowest.oneLine)) {
    across--;
    row.style.setProperty("--across", String(across));
  }
  condense(names);
}

/**
 * Lets a keyboard scroll a part that is too long, and brings what matters in it into sight.
 * @param {HTMLElement} box
 * @param {string} selector
 */
function scrollTo(box, selector) {
  if (!overflows(box)) return;
  box.tabIndex = 0;
  box.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

export function fit() {
  for (const row of all(".seats, #moment .standings")) fitPlayers(row);
  condense(all(".choices .group button > span:last-child"));
  shrink(one("#moment > div"), "--moment");
  document.body.classList.remove("clipped");
  shrink(one("#words"), "--words");
  // What is still too long scrolls, and a tap shows all of it.
  document.body.classList.toggle("clipped", overflows(one("#words")));
  scrollTo(one("#words"), ".steady .task");
  scrollTo(one(".seats"), ".turn");
  fitPictures();
  document.body.style.setProperty("--under-header", `${one("header").getBoundingClientRect().bottom}px`);
}

/** @param {HTMLImageElement} image */
const giveUp = (image) => broken.add(image.getAttribute("src") ?? "");

[...document.images].filter((image) => image.complete && image.naturalWidth === 0).forEach(giveUp);
document.addEventListener("error", (event) => event.target instanceof HTMLImageElement && giveUp(event.target) && fit(), true);
addEventListener("resize", fit);
