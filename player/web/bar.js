// The bar is one line high on any screen. What it has no room for is in the menu.
import { all, byId } from "./dom.js";

/** Call it after any change to the bar's buttons, or to its width. */
export function fitBar() {
  const bar = byId("bar");
  const [firstPage, ...otherPages] = all("#page-links button");
  const [undo, redo, map] = ["undo", "redo", "map"].map((action) => all(`[data-action=${action}]`, bar)[0]);
  const leastNeededFirst = [redo, ...otherPages.reverse(), map, firstPage, undo].filter((button) => button && !button.hidden);
  for (const button of all(".folded", bar)) {
    button.classList.remove("folded");
  }
  for (const button of leastNeededFirst) {
    if (bar.scrollWidth > bar.clientWidth) {
      button.classList.add("folded");
    }
  }
  byId("folded").replaceChildren(...all(".folded", bar).map((button) => button.cloneNode(true)));
  const news = bar.querySelector(".folded .unseen")?.textContent ?? "";
  byId("menu").classList.toggle("news", news !== "");
  byId("menu").setAttribute("aria-description", news);
}
