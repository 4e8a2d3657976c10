// What the title page tells of the game besides its name.
import { byId, make } from "./dom.js";

/** @param {GameInfo} game */
export function showTitleWords({ blurb, warning, version }) {
  /** @type {(id: string, words: string) => HTMLElement[]} */
  const line = (id, words) => (words ? [make("p", { id, dir: "auto" }, words)] : []);
  byId("author").after(...line("blurb", blurb), ...line("content-warning", warning));
  byId("title-page").classList.toggle("with-words", Boolean(blurb || warning));
  byId("title-page").append(...line("version", version));
}

/** @param {GameInfo} game in another language than before */
export function rewordTitlePage({ blurb, warning, version }) {
  for (const [id, words] of Object.entries({ blurb, "content-warning": warning, version })) {
    document.getElementById(id)?.replaceChildren(words);
  }
}
