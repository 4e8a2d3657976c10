import { all, byId, inputById } from "./dom.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {number} step */
function moveAmongChoices(step) {
  const buttons = all("#choices button:not(.locked), #choices input, #ending button:enabled, #status button:enabled");
  const shown = buttons.filter((button) => button.offsetParent !== null);
  const at = shown.findIndex((button) => button === document.activeElement);
  shown.at(at < 0 ? Math.min(step, 0) : (at + step) % shown.length)?.focus();
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(player, event) {
  const isTyping = event.target instanceof HTMLInputElement;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const name = { z: event.shiftKey ? "redo" : "undo", y: "redo", s: "saves" }[key];
    return name && !isTyping ? () => player.do(name) : undefined;
  }
  if (key === "arrowdown" || key === "arrowup") {
    return () => moveAmongChoices(key === "arrowdown" ? 1 : -1);
  }
  if (isTyping) {
    return undefined;
  }
  if (player.view?.question && /^\S$/u.test(key)) {
    // The browser goes on to type the letter there.
    byId("answer").focus();
    return undefined;
  }
  if (key === "m" && player.book.hasMap) {
    return () => player.do("map");
  }
  const selector = key === "escape" ? ".back" : /^[1-9]$/.test(key) ? `[aria-keyshortcuts="${key}"]` : null;
  const button = selector ? all(selector, byId("choices")).at(0) : undefined;
  return button && !event.repeat ? () => button.click() : undefined;
}

/** @param {Player} player */
export function listenToReader(player) {
  document.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-command], [data-does]");
    if (!(control instanceof HTMLElement)) {
      return;
    }
    event.preventDefault();
    const { command, does } = control.dataset;
    if (command) {
      player.attempt("perform", command);
    } else if (does === "close") {
      control.closest("dialog")?.close();
    } else if (does) {
      player.do(does);
    }
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("choices").contains(/** @type {Node} */ (event.target))) {
      player.attempt("perform", `answer ${inputById("answer").value}`);
    }
  });
  document.addEventListener("keydown", (event) => {
    const action = player.isPlaying && !event.altKey && !document.querySelector("dialog[open]") && actionFor(player, event);
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
