import { letBackCloseDialogs } from "./back.js";
import { all, byId, inputById, isComposing, openDialog } from "./dom.js";
import { isAtEndOfStory, reveal } from "./scrolling.js";
import { ignoreSecondTaps } from "./taps.js";

/** @typedef {import("./player.js").Player} Player */

/** @param {number} step */
function moveAmongChoices(step) {
  const buttons = all("#choices button:not(.locked), #choices input, #ending button:enabled, #status button:enabled");
  const shown = buttons.filter((button) => button.offsetParent !== null);
  const at = shown.findIndex((button) => button === document.activeElement);
  const next = shown.at(at < 0 ? Math.min(step, 0) : (at + step) % shown.length);
  if (next) {
    next.focus({ preventScroll: true });
    reveal(next);
  }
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
    const editsText = isTyping && action !== "saves" && inputById("answer").value !== "";
    return action && !editsText ? () => player.trigger(action) : undefined;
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
  // Until then the browser turns the page.
  if (key === " " && player.stops.length > 0 && isAtEndOfStory() && !event.shiftKey && !event.repeat) {
    return event.target instanceof HTMLButtonElement ? undefined : () => player.readOn();
  }
  if (key === "m") {
    return () => player.trigger("map");
  }
  const button = choiceForKey(key);
  return button && !event.repeat ? () => button.click() : undefined;
}

/** @param {Player} player */
export function listenToReader(player) {
  ignoreSecondTaps();
  letBackCloseDialogs();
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
  document.addEventListener("keydown", (event) => {
    if (!player.isPlaying || event.altKey || isComposing(event) || document.querySelector("dialog[open]")) {
      return;
    }
    const respond = responseTo(player, event);
    if (respond) {
      event.preventDefault();
      respond();
    }
  });
}
