// What the browser tests ask of a page. It is loaded before the page's own scripts.

/** @param {string} selector @param {ParentNode} within */
const visible = (selector, within = document) => [...within.querySelectorAll(selector)].filter((e) => e.checkVisibility());

/** @type {Set<string>} */
const decoded = new Set();

/** Waits for every picture, and fails if one is broken. Decoding is dear, so each has one turn. */
const pictures = () => Promise.all([...document.images].map(async (image) => {
  if (!image.complete || !decoded.has(image.src)) await image.decode();
  decoded.add(image.src);
}));

const probe = {
  clicks: 0,
  /** @type {string[]} */
  spoken: [],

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
    const [top] = [...visible("dialog"), ...visible("main")];
    const found = [];
    for (const e of visible("button, .cell, .seat, .chips i, .task", top)) {
      const [box, name] = [e.getBoundingClientRect(), e.ariaLabel ?? e.textContent];
      if (e.closest(".menu")) continue; // which scrolls
      if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) found.push(`${name} is off the screen`);
      if (e.matches("button") && Math.min(box.width, box.height) < (e.matches(".cell") ? 24 : 36)) found.push(`${name} is too small`);
    }
    for (const label of visible("button > span:last-child:not(.piece, .sign)", top)) {
      const word = new Range();
      word.selectNodeContents(label);
      const lines = new Set([...word.getClientRects()].map((box) => Math.round(box.top))).size;
      if (lines > 1 && /^\w+$/.test(label.textContent ?? "")) found.push(`${label.textContent} is broken in two`);
    }
    for (const e of [document.documentElement, ...visible("#words, #moment > div", top)]) {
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

addEventListener("click", () => probe.clicks++);
speechSynthesis.speak = (utterance) => probe.spoken.push(utterance.text);
Object.assign(window, { probe });
