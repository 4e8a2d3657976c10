// Text reaches the page only as text nodes and attribute values, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string | null)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...children.filter((child) => child !== null));
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} name */
export function openDialog(name) {
  /** @type {HTMLDialogElement} */ (byId(`${name}-dialog`)).showModal();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
}

/**
 * Proceeds at once, or if the action is to be confirmed, when the reader agrees.
 * @param {ActionState} action
 * @param {() => void} proceed
 */
export function confirmAction({ confirmation }, proceed) {
  if (!confirmation) {
    proceed();
    return;
  }
  byId("question").textContent = confirmation.question;
  byId("agree").textContent = confirmation.agreement;
  byId("agree").onclick = () => {
    byId("agree").closest("dialog")?.close();
    proceed();
  };
  openDialog("question");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
