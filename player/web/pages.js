// The journal, the character sheet and the other pages that open from the bar.
import { byId, make, openDialog } from "./dom.js";
import { addParagraphs, drawReadout } from "./story.js";

/**
 * @param {HTMLElement} bar
 * @param {PageLink[]} links
 * @param {string} news What a screen reader says after the title of a page that has some.
 */
export function drawPageLinks(bar, links, news) {
  const buttons = links.map((link) => {
    const button = make("button", { class: link.hasNews ? "quiet news" : "quiet", "data-page": link.id }, link.title);
    if (link.hasNews) {
      button.append(make("span", { class: "unseen" }, news));
    }
    return button;
  });
  bar.replaceChildren(...buttons);
}

/** @param {GamePage} page */
export function showPage(page) {
  const sheet = byId("page");
  sheet.replaceChildren();
  for (const { paragraphs, stats } of page.sections) {
    const section = make("section");
    addParagraphs(section, paragraphs);
    if (stats.length > 0) {
      section.append(make("div", { class: "readouts" }, ...stats.map(drawReadout)));
    }
    sheet.append(section);
  }
  byId("page-title").textContent = page.title;
  openDialog("page");
  sheet.scrollTop = 0;
}
