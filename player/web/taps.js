// The second half of a double click or tap would press whatever the first had put under the pointer, unread.

/** In milliseconds and pixels. Not every touch screen counts taps, as the browser does clicks. */
const doubleTapTime = 500;
const doubleTapReach = 40;

/** @param {Event} event */
function controlUnder({ target }) {
  const element = /** @type {Element} */ (target);
  return element.closest("label") ?? element.closest("button, a, input");
}

/** A control that stays where it is, as Undo does, still takes every click. */
export function ignoreSecondTaps() {
  /** @type {{event: MouseEvent, control: Element} | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const isSecond = (event) => {
    const isFromKeyboard = event.detail === 0;
    if (!first || isFromKeyboard || controlUnder(event) === first.control) {
      return false;
    }
    const isNear = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < doubleTapReach;
    return isNear && (event.detail === 2 || event.timeStamp - first.event.timeStamp < doubleTapTime);
  };
  // Nor may it take the focus, or select a word.
  addEventListener("mousedown", (event) => isSecond(event) && event.preventDefault(), true);
  addEventListener(
    "click",
    (event) => {
      if (isSecond(event)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.detail > 0) {
        const control = controlUnder(event);
        first = control && { event, control };
      }
    },
    true,
  );
}
