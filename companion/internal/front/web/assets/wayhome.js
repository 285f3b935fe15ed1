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

/** @param {HTMLElement} place The template of a link, which is shown only if this tab came from the home page. */
export function offerWayHome(place) {
  let path;
  try {
    path = sessionStorage.getItem(slot);
  } catch {
    return;
  }
  if (!path || !(place instanceof HTMLTemplateElement)) return;
  place.content.firstElementChild?.setAttribute("href", path);
  place.replaceWith(place.content);
}
