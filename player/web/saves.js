import { byId, confirmAction, download, inputById, make, messageOf, openDialog } from "./dom.js";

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
    this.words = game.words;
    this.showLoaded = showLoaded;
    this.name = inputById("save-name");
    this.name.placeholder = this.words.save_name;
    this.name.addEventListener("input", () => this.updateSaveButton());
    byId("save-form").addEventListener("submit", () => this.save());
    byId("download-save").addEventListener("click", () => download(`${game.title || "game"}.save`, ask("exportSave")));
    const chooser = inputById("save-file");
    byId("upload-save").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (file) {
        await this.loadFromFile(file);
      }
      chooser.value = "";
    });
  }

  open() {
    const saves = this.ask("saves");
    const canSave = this.ask("actions").save.isVisible;
    byId("save-form").hidden = !canSave;
    byId("download-save").hidden = !canSave;
    this.name.maxLength = saves.longestName;
    this.name.value = saves.suggestedName;
    this.showNotice("");
    this.list(saves);
    openDialog("saves");
    // On a touch screen, the keyboard would cover the list.
    if (canSave && matchMedia("(hover: hover)").matches) {
      this.name.select();
    }
  }

  /** @param {string} text */
  showNotice(text, isGood = false) {
    byId("saves-notice").textContent = text;
    byId("saves-notice").classList.toggle("good", isGood);
  }

  /**
   * Shows why, if the request is refused.
   * @param {() => void} request
   */
  attempt(request) {
    this.showNotice("");
    try {
      request();
    } catch (error) {
      this.showNotice(messageOf(error));
    }
  }

  updateSaveButton() {
    const isTaken = this.ask("hasNamedSave", this.name.value.trim());
    byId("save").textContent = isTaken ? this.words.replace : this.words.save;
  }

  save() {
    const name = this.name.value.trim();
    if (name) {
      this.attempt(() => {
        this.list(this.ask("saveAs", name));
        this.showNotice(this.words.saved, true);
      });
    }
  }

  /** @param {File} file */
  async loadFromFile(file) {
    if (file.size > largestSave) {
      this.showNotice(`${file.name}: the file is larger than 256 MiB`);
      return;
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.attempt(() => this.showLoaded(this.ask("importSave", bytes, file.name)));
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
    const { words } = this;
    const load = make("button", { "aria-label": `${words.load}: ${name}` }, words.load);
    const remove = make("button", { class: "quiet", "aria-label": `${words.delete}: ${name}` }, words.delete);
    load.addEventListener("click", () => this.attempt(() => this.showLoaded(this.ask("loadNamedSave", name))));
    remove.addEventListener("click", () =>
      confirmAction(this.ask("actions").delete, () => {
        this.attempt(() => this.list(this.ask("deleteNamedSave", name)));
        byId("upload-save").focus();
      }),
    );
    const when = time ? new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }) : "";
    return make("li", {}, make("div", {}, name, make("small", {}, make("bdi", {}, when))), remove, load);
  }
}
