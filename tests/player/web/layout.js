// What a reader would mind on a small screen.
import assert from "node:assert/strict";

/** Runs in the page, on the dialog on top or else on the whole. */
function layoutFaults() {
  const shown = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [];
  for (const element of [shown, ...shown.querySelectorAll("#bar, .scrolls:not(#map)")]) {
    if (element.scrollWidth > element.clientWidth) {
      faults.push(`${element.id || element.tagName} is too wide`);
    }
  }
  const texts = document.createTreeWalker(shown, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const isRead = text.parentElement?.checkVisibility() && !text.parentElement.closest(".unseen, .past");
    for (const word of isRead ? (text.textContent ?? "").matchAll(/\p{L}{2,}/gu) : []) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].filter((box) => box.width > 0).map((box) => box.top)).size > 1) {
        faults.push(`"${word[0]}" is split`);
      }
    }
  }
  const place = document.querySelector("#location-name");
  if (place?.checkVisibility() && place.clientWidth < 100) {
    faults.push("the place's name has no room");
  }
  if ((document.querySelector("#bar")?.clientHeight ?? 0) > innerHeight / 5) {
    faults.push("the bar is too high");
  }
  return faults;
}

/**
 * @param {import("./reader.js").Reader} reader
 * @param {string} screen For the failure.
 */
export async function assertFits(reader, screen) {
  assert.deepEqual(await reader.frame.evaluate(layoutFaults), [], screen);
}

/**
 * Whether the first line of an element is on the screen, with nothing over it.
 * @param {import("./reader.js").Reader} reader
 * @param {string} selector
 */
export function isInSight(reader, selector) {
  return reader.frame.evaluate((selector) => {
    const element = /** @type {Element} */ (document.querySelector(selector));
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 6));
  }, selector);
}
