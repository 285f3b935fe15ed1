// What this browser keeps for itself, for one table. None of it is sent anywhere but hints.

const key = `tableside ${new URL(".", location.href).pathname}`;

export const watching = document.body.dataset.page === "watch";

export const settings = {
  turned: false,
  aloud: false,
  hints: document.body.dataset.hints === "true",
  /** The revision whose moment has been seen. */
  moment: 0,
  secret: { hiding: "", place: "" },
};

try {
  Object.assign(settings, JSON.parse(localStorage.getItem(key) ?? "{}"));
} catch {
  // With storage switched off, settings last until the page is closed.
}

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(key, JSON.stringify(settings));
  } catch {
    // As above.
  }
}
