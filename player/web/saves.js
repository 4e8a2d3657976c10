import { askFirst, byId, download, inputById, make, messageOf, openDialog } from "./dom.js";
import { namesUnder, recall, remember } from "./storage.js";

const largestSave = 256 * 2 ** 20;

/** The dialog of named saves. Each is kept under its name, with its time under a key of its own. */
export class SavesDialog {
  /**
   * @param {Book} book
   * @param {() => string} save
   * @param {(save: string | Uint8Array) => void} load Throws if the save is refused.
   */
  constructor(book, save, load) {
    this.words = book.words;
    this.saveKey = `${book.key}/save/`;
    this.timeKey = `${book.key}/time/`;
    this.load = load;
    this.name = inputById("save-name");
    this.name.placeholder = this.words.save_name;
    this.name.addEventListener("input", () => this.nameButton());
    byId("save-form").addEventListener("submit", () => this.keep(save()));
    byId("download-save").addEventListener("click", () => download(`${book.title || "game"}.save`, save()));
    const chooser = inputById("save-file");
    byId("upload-save").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", async () => {
      const file = chooser.files?.[0];
      if (file && file.size > largestSave) {
        this.tell(`${file.name}: the file is larger than 256 MiB`);
      } else if (file) {
        this.restore(file.name, new Uint8Array(await file.arrayBuffer()));
      }
      chooser.value = "";
    });
  }

  /** @param {string | null} suggestedName Null where no game is under way, so that there is nothing to save. */
  open(suggestedName) {
    byId("save-form").hidden = byId("download-save").hidden = suggestedName === null;
    this.name.value = suggestedName ?? "";
    this.tell("");
    this.list();
    openDialog("saves");
    if (suggestedName !== null && matchMedia("(hover: hover)").matches) {
      this.name.select();
    }
  }

  /** @param {string} text */
  tell(text, isGood = false) {
    byId("saves-notice").textContent = text;
    byId("saves-notice").classList.toggle("good", isGood);
  }

  nameButton() {
    const isTaken = recall(this.saveKey + this.name.value.trim()) !== null;
    byId("save").textContent = isTaken ? this.words.replace : this.words.save;
  }

  /** @param {string} save */
  keep(save) {
    const name = this.name.value.trim();
    if (name) {
      const isKept = remember(this.saveKey + name, save);
      if (isKept) {
        remember(this.timeKey + name, String(Date.now()));
      }
      this.tell(isKept ? this.words.saved : this.words.not_saved, isKept);
      this.list();
    }
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} save
   */
  restore(name, save) {
    try {
      this.load(save);
    } catch (error) {
      this.tell(`${name}: ${messageOf(error)}`);
    }
  }

  list() {
    const saves = namesUnder(this.saveKey).map((name) => ({ name, time: Number(recall(this.timeKey + name)) }));
    const rows = saves.sort((a, b) => b.time - a.time).map(({ name, time }) => this.row(name, time));
    byId("saves").replaceChildren(...(rows.length > 0 ? rows : [make("li", {}, make("small", {}, this.words.no_saves))]));
    this.nameButton();
  }

  /**
   * @param {string} name
   * @param {number} time
   */
  row(name, time) {
    const { words } = this;
    const load = make("button", { "aria-label": `${words.load}: ${name}` }, words.load);
    const remove = make("button", { class: "quiet", "aria-label": `${words.delete}: ${name}` }, words.delete);
    load.addEventListener("click", () => this.restore(name, recall(this.saveKey + name) ?? ""));
    remove.addEventListener("click", () =>
      askFirst(words.delete_question, words.delete, () => {
        remember(this.saveKey + name, null);
        remember(this.timeKey + name, null);
        this.tell("");
        this.list();
        byId("upload-save").focus();
      }),
    );
    const when = time ? new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }) : "";
    return make("li", {}, make("div", {}, name, make("small", {}, make("bdi", {}, when))), remove, load);
  }
}
