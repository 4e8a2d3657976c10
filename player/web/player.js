import { picture } from "./assets.js";
import { all, askFirst, byId, closeDialogs, download, messageOf, openDialog } from "./dom.js";
import { showMap } from "./map.js";
import { SavesDialog } from "./saves.js";
import { playMusic, playSound } from "./sound.js";
import { recall, remember } from "./storage.js";
import { drawChoices, drawStatus, extendStory } from "./story.js";

/** Turns between the title page and the story, and passes what the reader does to the engine. */
export class Player {
  /**
   * @param {Ask} ask
   * @param {Book} book
   */
  constructor(ask, book) {
    this.ask = ask;
    this.book = book;
    this.autosaveKey = `${book.key}/autosave`;
    /** @type {View | null} Null until a game is under way. */
    this.view = null;
    this.isKept = true;
    this.saves = new SavesDialog(book, () => ask("save"), (save) => this.play("load", save));
    byId("title").textContent = book.title;
    byId("author").textContent = book.author;
    byId("cover").append(picture(book.cover) ?? "");
    byId("continue").addEventListener("click", () => this.resume());
    byId("new-game").addEventListener("click", () => this.restart());
    byId("download-transcript").addEventListener("click", () => download(`${book.title || "game"}.txt`, ask("transcript")));
    for (const button of all("[data-does=undo], [data-does=redo], [data-does=map]")) {
      button.hidden = !(button.dataset.does === "map" ? book.hasMap : book.hasUndo);
    }
  }

  get isPlaying() {
    return !byId("play-page").hidden;
  }

  /** @param {string} name What a button's `data-does` says. */
  do(name) {
    closeDialogs();
    if (name === "undo" || name === "redo") {
      if (name === "undo" ? this.view?.canUndo : this.view?.canRedo) {
        this.attempt(name);
      }
    } else if (name === "restart") {
      this.restart();
    } else if (name === "title") {
      this.showTitlePage();
    } else if (name === "saves") {
      this.saves.open(this.view?.place ?? null);
    } else if (name === "map") {
      showMap(this.ask("map"));
    } else if (name === "transcript") {
      byId("transcript").textContent = this.ask("transcript");
      openDialog(name);
    } else {
      openDialog(name);
    }
  }

  showTitlePage() {
    const canContinue = this.view !== null || recall(this.autosaveKey) !== null;
    playMusic("");
    byId("play-page").hidden = true;
    byId("title-page").hidden = false;
    byId("title-notice").textContent = "";
    byId("continue").hidden = !canContinue;
    byId("new-game").classList.toggle("primary", !canContinue);
    byId(canContinue ? "continue" : "new-game").focus();
  }

  resume() {
    this.attempt("load", this.view ? this.ask("save") : (recall(this.autosaveKey) ?? ""));
  }

  restart() {
    const start = () => this.attempt("start", String(crypto.getRandomValues(new Uint32Array(1))[0]));
    const { words } = this.book;
    if (this.view ? this.view.mode !== "ended" : recall(this.autosaveKey) !== null) {
      askFirst(words.restart_question, words.restart, start);
    } else {
      start();
    }
  }

  /**
   * Plays, or else shows why not.
   * @param {PlayVerb} verb
   */
  attempt(verb, text = "") {
    try {
      this.play(verb, text);
    } catch (error) {
      const notice = byId(this.isPlaying ? "notice" : "title-notice");
      notice.textContent = messageOf(error);
      notice.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {PlayVerb} verb
   * @param {string | Uint8Array} text
   */
  play(verb, text) {
    const view = (this.view = this.ask(verb, text));
    const { words } = this.book;
    const latest = view.story.at(-1);
    closeDialogs();
    if (latest) {
      const wasKept = this.isKept;
      this.isKept = remember(this.autosaveKey, this.ask("save"));
      view.notices.push(...(wasKept && !this.isKept ? [words.not_saved] : []));
    }
    if (verb !== "perform") {
      byId("story").replaceChildren();
    }
    extendStory(view.story);
    this.draw(view);
    this.bringIntoView(latest !== undefined);
    playMusic(view.music);
    for (const cue of latest && (verb === "perform" || verb === "start") ? latest.cues : []) {
      if (cue.isSound) {
        playSound(cue.path);
      }
    }
  }

  /** @param {View} view */
  draw(view) {
    drawChoices(view);
    drawStatus(view, this.book.words);
    byId("title-page").hidden = true;
    byId("play-page").hidden = false;
    byId("play-page").classList.toggle("ended", view.mode === "ended");
    byId("ending").hidden = view.mode !== "ended";
    byId("choices").hidden = view.mode === "ended";
    byId("closing").textContent = view.closing;
    byId("closing").hidden = !view.closing;
    byId("verdict").textContent = view.verdict;
    byId("place").textContent = view.place;
    byId("notice").textContent = view.notices.join("\n");
    for (const button of all("[data-does=undo], [data-does=redo]")) {
      button.toggleAttribute("disabled", !(button.dataset.does === "undo" ? view.canUndo : view.canRedo));
    }
  }

  /**
   * The focus goes to what is new, so that a screen reader reads on from there into the choices.
   * @param {boolean} hasNewWords
   */
  bringIntoView(hasNewWords) {
    const target = /** @type {HTMLElement} */ (hasNewWords ? byId("story").lastElementChild : byId("choices"));
    const scroll = () => target.scrollIntoView({ block: hasNewWords ? "start" : "nearest" });
    target.focus({ preventScroll: true });
    scroll();
    for (const image of all("#play-page img")) {
      image.onload = scroll;
    }
  }
}
