// What this browser keeps for itself, for one table. None of it is sent anywhere but hints.

const key = `tableside ${new URL(".", location.href).pathname}`;
/** Read-aloud is for every table, so that a parent turns it on only once. */
const aloudKey = "tableside aloud";

export const watching = document.body.dataset.page === "watch";

/**
 * A Hider's square. It goes by its picture, or by its place if it has none.
 * @typedef {{hiding: string, place: string, picture: string, missed: boolean}} Secret
 */

export const settings = {
  turned: false,
  aloud: false,
  hints: document.body.dataset.hints === "true",
  /** The revision whose moment has been seen. */
  moment: 0,
  /** @type {Secret[]} The latest last. Earlier ones wait in case a find is undone. */
  secrets: [],
};

/** Takes in what was kept, perhaps by another tab. */
function recall() {
  try {
    Object.assign(settings, JSON.parse(localStorage.getItem(key) ?? "{}"));
    settings.aloud = localStorage.getItem(aloudKey) === "true";
  } catch {
    // With storage switched off, settings last until the page is closed.
  }
}

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  recall();
  Object.assign(settings, changes);
  try {
    localStorage.setItem(key, JSON.stringify(settings));
    localStorage.setItem(aloudKey, String(settings.aloud));
  } catch {
    // As above.
  }
}

recall();
addEventListener("storage", recall);
