import { all, byId, inputById, openDialog } from "./dom.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {number} step */
function moveAmongChoices(step) {
  const buttons = all("#choices button:not(.locked), #choices input, #ending button:enabled, #status button:enabled");
  const shown = buttons.filter((button) => button.offsetParent !== null);
  const at = shown.findIndex((button) => button === document.activeElement);
  shown.at(at < 0 ? Math.min(step, 0) : (at + step) % shown.length)?.focus();
}

/** @param {string} key */
function choiceForKey(key) {
  if (key === "escape") {
    return all("#choices .back").at(0);
  }
  return /^[1-9]$/.test(key) ? all(`#choices [aria-keyshortcuts="${key}"]`).at(0) : undefined;
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function responseTo(player, event) {
  const isTyping = event.target instanceof HTMLInputElement;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const action = { z: event.shiftKey ? "redo" : "undo", y: "redo", s: "saves" }[key];
    return action && !isTyping ? () => player.trigger(action) : undefined;
  }
  if (key === "arrowdown" || key === "arrowup") {
    return () => moveAmongChoices(key === "arrowdown" ? 1 : -1);
  }
  if (isTyping) {
    return undefined;
  }
  if (player.view?.question && player.stops.length === 0 && /^\S$/u.test(key)) {
    // The browser goes on to type the letter there.
    byId("answer").focus();
    return undefined;
  }
  if (key === "m") {
    return () => player.trigger("map");
  }
  const button = choiceForKey(key);
  return button && !event.repeat ? () => button.click() : undefined;
}

/** @param {Player} player */
export function listenToReader(player) {
  document.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-command], [data-action], [data-page], [data-opens], [data-closes], [data-reads-on]");
    if (!(control instanceof HTMLElement)) {
      return;
    }
    event.preventDefault();
    const { command, action, page, opens } = control.dataset;
    if (command) {
      player.attempt("perform", command);
    } else if (control.hasAttribute("data-reads-on")) {
      player.readOn();
    } else if (action) {
      player.trigger(action);
    } else if (page) {
      player.openPage(page);
    } else if (opens) {
      openDialog(opens);
    } else {
      control.closest("dialog")?.close();
    }
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("choices").contains(/** @type {Node} */ (event.target))) {
      player.attempt("perform", `answer ${inputById("answer").value}`);
    }
  });
  document.addEventListener("keydown", (event) => {
    if (!player.isPlaying || event.altKey || document.querySelector("dialog[open]")) {
      return;
    }
    const respond = responseTo(player, event);
    if (respond) {
      event.preventDefault();
      respond();
    }
  });
}
