// What the browser tests ask of a page. It is loaded before the page's own scripts.

/** @param {string} selector @param {ParentNode} within */
const visible = (selector, within = document) => [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility());

/** @type {Set<string>} */
const decoded = new Set();

/** Waits for every picture, and fails if one is broken. Decoding is dear, so each has one turn. */
const pictures = () => Promise.all([...document.images].map(async (image) => {
  if (!image.hidden && (!image.complete || !decoded.has(image.src))) await image.decode();
  decoded.add(image.src);
}));

/**
 * The words that are under 12 px, broken in two, or wider than what they are written on.
 * @param {Element} top
 */
function unreadable(top) {
  const found = [];
  for (const e of visible("*", top)) {
    const labelled = e.matches(".cell") && getComputedStyle(e, "::after").display !== "none";
    if (labelled && parseFloat(getComputedStyle(e, "::after").fontSize) < 12) found.push(`the place of ${e.ariaLabel} is under 12 px`);
    const edges = (e.closest(".piece, .seat, .standing, button") ?? top).getBoundingClientRect();
    for (const text of [...e.childNodes].filter((node) => node instanceof Text)) {
      for (const { 0: letters, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
        const word = new Range();
        word.setStart(text, index);
        word.setEnd(text, index + letters.length);
        const box = word.getBoundingClientRect();
        const size = parseFloat(getComputedStyle(e).fontSize);
        if (size < 11.99) found.push(`${letters} is under 12 px`);
        if (box.height > 2 * size) found.push(`${letters} is broken in two`);
        if (box.left < edges.left - 1 || box.right > edges.right + 1) found.push(`${letters} is cut`);
      }
    }
  }
  return found;
}

const probe = {
  clicks: 0,
  /** Whether the latest touch had changed its button's look by the time that the page had handled it. */
  felt: false,
  /** @type {string[]} */
  spoken: [],

  /** The latest tap, and the latest change of step. */
  last: { x: 0, y: 0, tap: -Infinity, step: -Infinity },

  /**
   * Whether a tap at a point would be one of its own, by a wider margin than the page's.
   * @param {number} x @param {number} y
   */
  rested(x, y) {
    const { last } = probe;
    return Math.hypot(x - last.x, y - last.y) > 45 || performance.now() > Math.max(last.tap + 720, last.step + 320);
  },

  /** @param {string} selector @param {string} words */
  shows: (selector, words) => visible(selector).some((e) => e.textContent?.includes(words)),

  /** Leaves the page laid out and tappable but unpainted, as painting in software is most of a test's cost. */
  spareThePaint() {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("main, dialog, ::backdrop { opacity: 0 !important; filter: none !important; }");
    document.adoptedStyleSheets = [sheet];
  },

  /**
   * Whether something comes true within a second or so. Asking again and again from outside costs far more.
   * @param {() => unknown} condition
   */
  async soon(condition) {
    for (let tries = 0; tries < 100 && !condition(); tries++) await new Promise((later) => setTimeout(later, 10));
    return Boolean(condition());
  },

  /**
   * The middle of something that is on the screen and not covered.
   * @param {string} selector
   */
  find(selector) {
    for (const e of visible(selector)) {
      const box = e.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (e.contains(document.elementFromPoint(x, y))) return { x, y };
    }
    return null;
  },

  /** Whatever is off the screen, too small for a thumb, or needs scrolling, once all is at rest. */
  async misfits() {
    await Promise.all([new Promise(requestAnimationFrame), pictures()]);
    for (const animation of document.getAnimations()) animation.finish();
    const top = visible("main, dialog").at(-1) ?? document.body;
    const found = [];
    const smallestCell = innerWidth < 360 ? 20 : 24;
    for (const e of visible("button, .cell, .seat, .chips i, .task", top)) {
      const [box, name] = [e.getBoundingClientRect(), e.ariaLabel ?? e.textContent];
      if (e.closest(".menu, .options, .seats[tabindex], #words[tabindex]")) continue; // which scroll
      if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) found.push(`${name} is off the screen`);
      if (e.matches("button") && Math.min(box.width, box.height) < (e.matches(".cell") ? smallestCell : 36)) found.push(`${name} is too small`);
    }
    found.push(...unreadable(top));
    const [task] = visible(".steady .task", top);
    if (task && task.getBoundingClientRect().bottom > (task.parentElement?.getBoundingClientRect().bottom ?? 0) + 2) found.push("the task is out of sight");
    const mayScroll = innerWidth < 360 || innerHeight < 400;
    for (const e of [document.documentElement, ...(mayScroll ? [] : visible("main:not(.steady) #words, #moment > div", top))]) {
      if (e.scrollHeight > e.clientHeight + 2 || e.scrollWidth > e.clientWidth + 2) found.push(`${e.id || e.tagName} scrolls`);
    }
    return found;
  },

  /** The bytes that have come over the network, headers included, once every picture is there. */
  async weight() {
    await pictures();
    const loads = /** @type {PerformanceResourceTiming[]} */ (["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind)));
    const firstEvent = new Blob([document.querySelector("main")?.outerHTML ?? ""]).size;
    return loads.reduce((sum, load) => sum + load.transferSize, firstEvent);
  },
};

addEventListener("click", ({ x, y }) => {
  probe.clicks++;
  Object.assign(probe.last, { x, y, tap: performance.now() });
});
addEventListener("pointerdown", () => (probe.felt = document.getAnimations().some(({ id }) => id === "felt")));
new MutationObserver(() => (probe.last.step = performance.now())).observe(document, { subtree: true, attributeFilter: ["data-step"] });
if ("speechSynthesis" in window) speechSynthesis.speak = (utterance) => probe.spoken.push(utterance.text);
Object.assign(window, { probe });
