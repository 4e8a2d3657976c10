import { byId, confirmAction, download, inputById, make, messageOf, onEnter, openDialog } from "./dom.js";
import { localeOf } from "./languages.js";
import { showNotice } from "./scrolling.js";

const largestSave = 256 * 2 ** 20;

/** The named saves, and saving to and loading from a file. Without a game under way, it only loads. */
export class SavesDialog {
  /**
   * @param {Ask} ask
   * @param {GameInfo} game
   * @param {(view: View) => void} showLoaded
   */
  constructor(ask, game, showLoaded) {
    this.ask = ask;
    this.game = game;
    this.showLoaded = showLoaded;
    this.name = inputById("save-name");
    this.name.addEventListener("input", () => this.updateSaveButton());
    onEnter(this.name, () => this.save());
    byId("save").addEventListener("click", () => this.save());
    byId("download-save").addEventListener("click", () => download(`${this.fileStem}.save`, ask("exportSave")));
    const chooser = inputById("save-file");
    byId("upload-save").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (file) {
        await this.loadFromFile(file).catch((error) => this.tell(`${this.words.cannot_load}\n${messageOf(error)}`));
      }
      chooser.value = "";
    });
  }

  /** The reader may change the language at any time. */
  get words() {
    return this.game.words;
  }

  get fileStem() {
    return this.game.title || "game";
  }

  open() {
    const saves = this.ask("saves");
    const canSave = this.ask("actions").save.isVisible;
    byId("save-form").hidden = !canSave;
    byId("download-save").hidden = !canSave;
    this.name.placeholder = this.words.save_name;
    this.name.maxLength = saves.longestName;
    this.name.value = saves.suggestedName;
    this.tell("");
    this.list(saves);
    openDialog("saves");
    // On a touch screen, the keyboard would cover the list.
    if (canSave && matchMedia("(hover: hover)").matches) {
      this.name.select();
    }
  }

  /** Shows what another tab has saved or deleted. */
  refresh() {
    if (byId("saves-dialog").hasAttribute("open")) {
      this.list(this.ask("saves"));
    }
  }

  /** @param {string} text */
  tell(text, isGood = false) {
    byId("saves-notice").classList.toggle("good", isGood);
    showNotice("saves-notice", text);
  }

  /**
   * Asks first if the action needs that, and shows why if the request is refused.
   * @param {string} action
   * @param {string} name Of the save.
   * @param {() => void} request
   */
  attempt(action, name, request) {
    const proceed = () => {
      this.tell("");
      try {
        request();
      } catch (error) {
        this.tell(messageOf(error));
      }
    };
    confirmAction(this.ask("actions")[action], proceed, name);
  }

  updateSaveButton() {
    const name = this.name.value.trim();
    byId("save").textContent = this.ask("hasNamedSave", name) ? this.words.replace : this.words.save;
    byId("save").toggleAttribute("disabled", !name);
  }

  save() {
    const name = this.name.value.trim();
    if (name) {
      this.attempt(this.ask("hasNamedSave", name) ? "replace" : "save", name, () => {
        this.list(this.ask("saveAs", name));
        this.tell(this.words.saved, true);
      });
    }
  }

  /** @param {File} file */
  async loadFromFile(file) {
    if (file.size > largestSave) {
      this.tell(`${this.words.file_too_large}\n${file.name}`);
      return;
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.load(file.name, () => this.ask("importSave", bytes, file.name));
  }

  /**
   * @param {string} name
   * @param {() => View} request
   */
  load(name, request) {
    this.attempt("load_from_file", name, () => this.showLoaded(request()));
  }

  /** @param {string} name */
  remove(name) {
    this.attempt("delete", name, () => {
      this.list(this.ask("deleteNamedSave", name));
      byId("upload-save").focus();
    });
  }

  /** @param {string} name */
  copyToFile(name) {
    this.attempt("saves", name, () => download(`${this.fileStem} - ${name}.save`, this.ask("exportNamedSave", name)));
  }

  /** @param {Saves} saves */
  list(saves) {
    const rows = saves.named.map(({ name, time }) => this.row(name, time));
    if (rows.length === 0) {
      rows.push(make("li", {}, make("small", {}, this.words.no_saves)));
    }
    byId("saves").replaceChildren(...rows);
    this.updateSaveButton();
  }

  /**
   * @param {string} name
   * @param {number} time
   */
  row(name, time) {
    /** @type {(label: string, style: string, onclick: () => void) => HTMLElement} */
    const button = (label, style, onclick) =>
      Object.assign(make("button", { class: style, "aria-label": this.ask("labelled", label, name) }, label), { onclick });
    const buttons = [
      button(this.words.save_to_file, "quiet", () => this.copyToFile(name)),
      button(this.words.delete, "quiet", () => this.remove(name)),
      button(this.words.load, "", () => this.load(name, () => this.ask("loadNamedSave", name))),
    ];
    const when = time ? new Date(time).toLocaleString(localeOf(this.game), { dateStyle: "medium", timeStyle: "short" }) : "";
    const title = make("div", { class: "save-name" }, make("bdi", {}, name), make("small", {}, make("bdi", {}, when)));
    return make("li", {}, title, make("div", { class: "row" }, ...buttons));
  }
}
