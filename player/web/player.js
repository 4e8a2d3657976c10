import { picture } from "./assets.js";
import { fitBar } from "./bar.js";
import { all, byId, closeDialogs, confirmAction, download, messageOf, openDialog } from "./dom.js";
import { showMap } from "./map.js";
import { drawPageLinks, showPage } from "./pages.js";
import { SavesDialog } from "./saves.js";
import { dockChoices, reveal, scrollToStartOf, showNotice } from "./scrolling.js";
import { playMusic, playSound } from "./sound.js";
import { continueStory, drawChoices, drawPause, drawStatus, extendStory } from "./story.js";

/** Turns between the title page and the story. It only draws: what each control does is the engine's. */
export class Player {
  /**
   * @param {Ask} ask
   * @param {GameInfo} game
   */
  constructor(ask, game) {
    this.ask = ask;
    this.game = game;
    /** @type {View | null} Null until a game is under way. */
    this.view = null;
    /** @type {number[]} The pauses that the reader has yet to pass. */
    this.stops = [];
    const saves = new SavesDialog(ask, game, (view) => this.show(view));
    /** @type {Record<string, () => void>} For each action that leaves the story as it is. */
    this.openers = {
      title_page: () => this.showTitlePage(),
      map: () => showMap(ask("map")),
      transcript: () => this.showTranscript(),
      settings: () => openDialog("settings"),
      saves: () => saves.open(),
      load: () => saves.open(),
      keep_this_game: () => {
        this.showWarning(ask("act", "keep_this_game").warning);
        this.takeFocus(byId("choices"));
      },
    };
    addEventListener("resize", fitBar);
    const sizes = new ResizeObserver(dockChoices);
    sizes.observe(document.body);
    sizes.observe(byId("choices"));
    // Another tab has saved something.
    addEventListener("storage", () => {
      this.showWarning(ask("autosave"));
      saves.refresh();
    });
    addEventListener("beforeunload", (event) => ask("actions").leave.confirmation && event.preventDefault());
    this.showLanguage();
    byId("cover").append(picture(game.cover) ?? "");
    byId("download-transcript").addEventListener("click", () => download(`${game.title || "game"}.txt`, ask("transcript")));
  }

  /** Draws anew what has the game's own words. */
  showLanguage() {
    for (const bar of all(".trophies")) {
      drawPageLinks(bar, this.ask("pages").trophies, this.newsRemark);
    }
    byId("title").textContent = this.game.title;
    byId("author").textContent = this.game.author;
    if (this.isPlaying) {
      this.show(this.ask("view"));
    }
  }

  get newsRemark() {
    return this.ask("remarked", "", this.game.words.has_news);
  }

  get isPlaying() {
    return !byId("play-page").hidden;
  }

  /** @param {string} action What a button's `data-action` says. */
  trigger(action) {
    const state = this.ask("actions")[action];
    if (state.isEnabled) {
      closeDialogs();
      confirmAction(state, this.openers[action] ?? (() => this.attempt("act", action)));
    }
  }

  updateControls() {
    const actions = this.ask("actions");
    for (const button of all("[data-action]")) {
      const { isVisible, isEnabled } = actions[button.dataset.action ?? ""];
      button.hidden = !isVisible;
      button.toggleAttribute("disabled", !isEnabled);
    }
    fitBar();
  }

  /** @param {string} warning */
  showWarning(warning) {
    // A screen reader would otherwise say it after every move.
    if (byId("warning-text").textContent !== warning) {
      byId("warning-text").textContent = warning;
    }
    byId("warning").hidden = !warning;
    this.updateControls();
  }

  showTitlePage() {
    this.updateControls();
    const canContinue = !byId("continue").hidden;
    playMusic("");
    byId("play-page").hidden = true;
    byId("title-page").hidden = false;
    byId("title-notice").textContent = "";
    byId("new-game").classList.toggle("primary", !canContinue);
    byId(canContinue ? "continue" : "new-game").focus({ preventScroll: true });
    document.body.scrollTop = 0;
  }

  /** @param {string} id What a button's `data-page` says. */
  openPage(id) {
    closeDialogs();
    showPage(this.ask("page", id));
    // The button stays, so that the focus can go back to it.
    const link = all("#page-links button").find((button) => button.dataset.page === id);
    link?.classList.remove("news");
    link?.querySelector(".unseen")?.remove();
    fitBar();
  }

  showTranscript() {
    // In parts that end with a line, of which the browser lays out only those in sight.
    const parts = this.ask("transcript").match(/[^]{1,20000}[^\n]*\n?/g) ?? [];
    byId("transcript").replaceChildren(...parts.map((text) => Object.assign(document.createElement("div"), { textContent: text })));
    openDialog("transcript");
    byId("transcript").scrollTop = byId("transcript").scrollHeight;
  }

  /**
   * Plays, or else shows why not.
   * @param {"perform" | "act"} verb
   * @param {string} text
   */
  attempt(verb, text) {
    // A link or a carried thing that is chosen during a pause would pass over the rest unread.
    if (verb === "perform" && this.stops.length > 0) {
      this.readOn();
      return;
    }
    try {
      this.show(this.ask(verb, text));
    } catch (error) {
      showNotice(this.isPlaying ? "notice" : "title-notice", messageOf(error));
    }
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    closeDialogs();
    if (view.replacesStory) {
      byId("story").replaceChildren();
    }
    this.stops = [...view.stops];
    extendStory(view.story, this.stops.at(0));
    this.draw(view);
    this.showWarning(view.warning);
    this.bringIntoView(view.story.length > 0);
    playMusic(view.music);
    for (const sound of view.sounds) {
      playSound(sound);
    }
  }

  /** Shows what follows a pause. */
  readOn() {
    const exchange = this.view?.story.at(-1);
    const from = this.stops.shift();
    if (this.view && exchange && from !== undefined) {
      continueStory(exchange, from, this.stops.at(0) ?? exchange.paragraphs.length);
      this.draw(this.view);
      this.updateControls();
      this.bringIntoView(true);
    }
  }

  /** @param {View} view */
  draw(view) {
    const isPaused = this.stops.length > 0;
    const hasEnded = view.mode === "ended" && !isPaused;
    if (isPaused) {
      drawPause(this.game.words.continue);
    } else {
      drawChoices(view, (text) => this.attempt("perform", `answer ${text}`));
    }
    drawStatus(view, this.game.words);
    byId("title-page").hidden = true;
    byId("play-page").hidden = false;
    byId("play-page").classList.toggle("ended", hasEnded);
    byId("play-page").classList.toggle("encounter", view.sides.length > 0 && !isPaused);
    byId("ending").hidden = !hasEnded;
    byId("choices").hidden = hasEnded;
    byId("closing").textContent = view.closing;
    byId("closing").hidden = !view.closing;
    byId("verdict").textContent = view.verdict;
    byId("location-name").textContent = view.locationName;
    byId("time").textContent = view.time;
    drawPageLinks(byId("page-links"), this.ask("pages").bar, this.newsRemark);
    byId("notice").textContent = view.notices.join("\n");
    dockChoices();
  }

  /**
   * The focus goes to what is new, so that a screen reader reads on from there into the choices. The box of a question
   * takes it instead, since an input method starts only in a box.
   * @param {HTMLElement} target
   */
  takeFocus(target) {
    (byId("answer") ?? target).focus({ preventScroll: true });
  }

  /** @param {boolean} hasNewWords */
  bringIntoView(hasNewWords) {
    const target = byId(hasNewWords ? "latest" : "choices");
    let scrolledTo = 0;
    const scroll = () => {
      (hasNewWords ? scrollToStartOf : reveal)(target);
      if (byId("notice").textContent) {
        reveal(byId("notice"));
      }
      scrolledTo = document.body.scrollTop;
    };
    this.takeFocus(target);
    scroll();
    for (const image of all("#play-page img")) {
      image.onload = () => document.body.scrollTop === scrolledTo && scroll();
    }
  }
}
