import { all, make } from "./dom.js";
import { browserHost } from "./storage.js";

/**
 * Gives the page's own elements their words, and the page its language and direction.
 * @param {GameInfo} game
 */
export function showWords(game) {
  for (const element of all("[data-word], [data-action]")) {
    element.textContent = game.words[element.dataset.word ?? element.dataset.action ?? ""];
  }
  for (const element of all("[data-label]")) {
    element.setAttribute("aria-label", game.words[element.dataset.label ?? ""]);
  }
  document.dir = game.isRightToLeft ? "rtl" : "ltr";
}

/**
 * For dates and units: the reader's own variety of the game's language, if they have one. Undefined for a tag that
 * the browser refuses.
 * @param {GameInfo} game
 */
export function localeOf(game) {
  try {
    const wanted = new Intl.Locale(game.language.replaceAll("_", "-"));
    return navigator.languages.find((tag) => new Intl.Locale(tag).language === wanted.language) ?? wanted.baseName;
  } catch {
    return undefined;
  }
}

/**
 * In a game with several languages, starts in the reader's and lets them choose another.
 * @param {Ask} ask
 * @param {GameInfo} game changed in place, since all that show words have it
 * @param {() => void} changed
 */
export function offerLanguages(ask, game, changed) {
  const lists = /** @type {HTMLSelectElement[]} */ (all("select.languages"));
  /** @param {string} tags */
  const prefer = (tags) => {
    const info = ask("preferLanguages", tags);
    Object.assign(game, info, { title: info.title || game.title });
    document.title = game.title;
    document.documentElement.lang = game.language;
    for (const list of lists) {
      list.value = game.language;
    }
    showWords(game);
    changed();
    document.dispatchEvent(new Event("reworded"));
  };
  if (game.languages.length === 0) {
    return;
  }
  for (const list of lists) {
    list.append(...game.languages.map(({ tag, name }) => make("option", { value: tag, lang: tag }, name)));
    list.hidden = false;
    list.addEventListener("change", () => {
      browserHost.setItem("language", list.value);
      prefer(list.value);
    });
  }
  prefer([browserHost.getItem("language") ?? "", ...navigator.languages].join(" "));
}
