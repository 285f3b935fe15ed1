// Small helpers for the document.

/**
 * The element that a selector is sure to find.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (one(`#${id}`));

/**
 * One of the page's own sentences, as the server has worded it.
 * @param {string} name
 */
export const phrase = (name) => one("#phrases").dataset[name] ?? "";

/** What the server says of the scene on the screen. */
export function scene() {
  const main = one("#scene");
  const { revision, step, hiding = "", title = "" } = main.dataset;
  const [marking, steady] = [main.matches("[data-marking]"), main.matches(".steady")];
  return { revision: Number(revision), step: Number(step), hiding, title, marking, steady };
}

/**
 * The scene's buttons for a choice.
 * @param {string} id
 */
export const buttonsFor = (id) => all(`#scene [data-choice="${CSS.escape(id)}"]`);

/**
 * Reads HTML from the server, which has escaped whatever people wrote.
 * @param {string} html
 */
export function parse(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content;
}

/**
 * Makes a node like another in place, so that focus, pictures and a finger that is
 * already down all survive a change.
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
export function morph(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof HTMLElement && model instanceof HTMLElement) || node.tagName !== model.tagName) {
    node.replaceWith(model);
    return;
  }
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  const [have, want] = [[...node.childNodes], [...model.childNodes]];
  want.forEach((child, i) => (have[i] ? morph(have[i], child) : node.append(child)));
  for (const extra of have.slice(want.length)) extra.remove();
}
