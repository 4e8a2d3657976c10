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

/**
 * Whether a key belongs to an input method. Safari tells only by the code.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/**
 * The page has no forms, since a sandboxed frame may refuse to submit them.
 * @param {HTMLElement} input
 * @param {() => void} submit
 */
export function onEnter(input, submit) {
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat && !isComposing(event)) {
      // Or the same key would press the button that takes the focus next.
      event.preventDefault();
      submit();
    }
  });
}

/** @param {string} name */
export function openDialog(name) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(`${name}-dialog`));
  dialog.showModal();
  // `autofocus` is refused in another site's frame.
  all("[data-focus]", dialog).at(0)?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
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
 * @param {string} subject The name of the save that the question is about.
 */
export function confirmAction({ confirmation }, proceed, subject = "") {
  if (!confirmation) {
    proceed();
    return;
  }
  byId("question").textContent = confirmation.question;
  byId("subject").textContent = subject;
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
