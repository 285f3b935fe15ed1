// A table's page is never told the home page's address. Only a tab that has been there knows the way back.

const slot = "home";

/** @param {string} path */
export function rememberHome(path) {
  try {
    sessionStorage.setItem(slot, path);
  } catch {
    // With storage turned off, the browser's own back button still works.
  }
}

/** @returns {string | null} the home page's path, if this tab came from it */
export function wayHome() {
  try {
    return sessionStorage.getItem(slot);
  } catch {
    return null;
  }
}
