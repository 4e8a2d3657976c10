// The body scrolls, and never the window, which a host may forbid. Nothing here uses scrollIntoView, since that would
// also move the page that holds the game's frame.
import { all, byId } from "./dom.js";

const scrollMargin = 12;
const leastStoryRems = 8;

/** Holds an encounter's cards and choices at the foot of the view, unless that would leave too little for the story. */
export function dockChoices() {
  const choices = byId("choices");
  const room = document.body.clientHeight - byId("bar").offsetHeight - choices.offsetHeight;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  choices.classList.toggle("docked", choices.matches(".encounter *") && room >= leastStoryRems * rem);
}

/**
 * How much of the foot of the view is closed to an element. What is in the dock needs no margin below it.
 * @param {Element} element
 */
function coveredBelow(element) {
  const dock = all("#choices.docked").at(0);
  if (!dock || !element.closest("main")) {
    return 0;
  }
  return dock.contains(element) ? -scrollMargin : dock.offsetHeight;
}

/**
 * What scrolls an element, and the part of that which no heading or dock covers.
 * @param {Element} element
 */
function viewAround(element) {
  const scroller = /** @type {HTMLElement} */ (element.closest("dialog, body"));
  const heading = scroller === document.body ? byId("bar") : scroller.querySelector("header");
  const { top, bottom } = scroller.getBoundingClientRect();
  return { scroller, top: Math.max(top, heading?.getBoundingClientRect().bottom ?? 0), bottom: bottom - coveredBelow(element) };
}

/** @param {Element} element */
export function scrollToStartOf(element) {
  const { scroller, top } = viewAround(element);
  scroller.scrollTop += element.getBoundingClientRect().top - top - scrollMargin;
}

/**
 * Scrolls no more than it must. Of something too high for the view, it shows the start.
 * @param {Element} element
 */
export function reveal(element) {
  const { scroller, top, bottom } = viewAround(element);
  const box = element.getBoundingClientRect();
  scroller.scrollTop += Math.min(box.top - top - scrollMargin, Math.max(box.bottom - bottom + scrollMargin, 0));
}

/**
 * Says something where it will be seen. An empty text takes the last one away.
 * @param {string} id
 * @param {string} text
 */
export function showNotice(id, text) {
  byId(id).textContent = text;
  if (text) {
    reveal(byId(id));
  }
}

export const isAtEndOfStory = () => byId("story").getBoundingClientRect().bottom <= document.body.clientHeight;

/**
 * Makes a change that lays the story out anew, and keeps what the reader was reading at the top of the view.
 * @param {() => void} change
 */
export function keepingPlace(change) {
  const story = byId("story");
  const latest = story.lastElementChild;
  const { top } = viewAround(story);
  if (!latest || story.offsetParent === null) {
    change();
    return;
  }
  const { top: latestTop } = latest.getBoundingClientRect();
  const block = all("#story section > *, #choices, #ending, #status").find((each) => each.getBoundingClientRect().bottom > top);
  if (!block || (latestTop >= top && latestTop < document.body.clientHeight)) {
    change();
    scrollToStartOf(latest);
    return;
  }
  const before = block.getBoundingClientRect();
  change();
  const after = block.getBoundingClientRect();
  document.body.scrollTop += after.top + ((top - before.top) / before.height) * after.height - viewAround(story).top;
}
