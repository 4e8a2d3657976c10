// Works a page as a reader does, with the browser's own mouse and keys.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { plain } from "./games.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * Waits for something to give a true value, and gives that.
 * @template Result
 * @param {() => Result | Promise<Result>} look
 * @param {string} wanted For the failure.
 */
export async function until(look, wanted) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(100)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  return assert.fail(`Waited in vain for ${wanted}`);
}

/**
 * Runs in the page. Finds the last control with that name that a click could reach, and brings it into view.
 * @param {string} name
 */
async function findControl(name) {
  // A picture that is still on its way would move it.
  await Promise.allSettled([...document.images].filter((image) => !image.complete).map((image) => image.decode()));
  /** @type {(node: Node) => string} */
  const spoken = (node) => {
    if (!(node instanceof Element)) {
      return node.textContent ?? "";
    }
    return node.matches("[aria-hidden], .note") ? "" : [...node.childNodes].map(spoken).join("");
  };
  /** Only as a reader could, and never the page around a frame. @param {Element} control */
  const scrollTo = (control) => {
    for (let outer = control.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY === "auto") {
        outer.scrollTop += control.getClientRects()[0].bottom - outer.getBoundingClientRect().bottom + 20;
      }
    }
  };
  const named = [...document.querySelectorAll("button, a, label, input")].filter(
    (control) => control.checkVisibility() && (control.ariaLabel ?? control.getAttribute("title") ?? spoken(control).trim()) === name,
  );
  for (const control of named.reverse()) {
    for (const mustScroll of [false, true]) {
      if (mustScroll) {
        scrollTo(control);
      }
      const box = control.getClientRects()[0];
      const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
      if (control.contains(document.elementFromPoint(x, y))) {
        return { x, y, isEnabled: !control.matches(":disabled") };
      }
    }
  }
  return null;
}

export class Reader {
  /**
   * @param {import("puppeteer-core").Page} page
   * @param {string} downloads The folder that the browser saves files in.
   */
  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
    /** Where the game is: the page itself, or a frame in its top left corner. */
    this.frame = page.mainFrame();
    this.lastClick = { x: 0, y: 0, time: 0 };
  }

  /** Waits for the title page. */
  async open(url = plain) {
    await this.page.goto(url);
    await this.waitForTitle();
  }

  async reload() {
    await this.page.reload();
    await this.waitForTitle();
  }

  /**
   * Waits until the page has that size.
   * @param {number} width
   * @param {number} height
   */
  async resize(width, height) {
    try {
      await this.page.setViewport({ width, height });
    } catch (error) {
      // Puppeteer also sets the screen's orientation, which Firefox 140 cannot do and no test needs.
      if (!String(error).includes("unknown command emulation.setScreenOrientationOverride")) {
        throw error;
      }
    }
    const size = () => this.page.evaluate(() => `${innerWidth}x${innerHeight}`);
    await until(async () => (await size()) === `${width}x${height}`, "the new size");
  }

  async waitForTitle() {
    await until(() => this.text("#title-page"), "the title page");
  }

  async begin(url = plain) {
    await this.open(url);
    await this.click("New game");
  }

  /**
   * Null if no control of that name is in reach.
   * @param {string} name
   */
  find(name) {
    return this.frame.evaluate(findControl, name);
  }

  /**
   * Where to click a control, once that would not be the second half of a double click.
   * @param {string} name
   * @returns {Promise<Point>}
   */
  async aimAt(name) {
    const { x, y } = await until(() => this.find(name), `the control "${name}"`);
    if (Math.hypot(x - this.lastClick.x, y - this.lastClick.y) < 50) {
      await sleep(Math.max(this.lastClick.time + 700 - Date.now(), 0));
    }
    return { x, y };
  }

  /** @param {string[]} names */
  async click(...names) {
    for (const name of names) {
      const { x, y } = await this.aimAt(name);
      await this.page.mouse.click(x, y);
      this.lastClick = { x, y, time: Date.now() };
    }
  }

  /** @param {string[]} chords Such as "Enter" or "Control+z". */
  async press(...chords) {
    for (const chord of chords) {
      const keys = /** @type {import("puppeteer-core").KeyInput[]} */ (chord.split("+"));
      for (const key of keys) {
        await this.page.keyboard.down(key);
      }
      for (const key of keys.reverse()) {
        await this.page.keyboard.up(key);
      }
    }
  }

  /**
   * Replaces what a box holds, or moves a slider.
   * @param {string} selector
   * @param {string} value
   */
  async fill(selector, value) {
    await this.frame.evaluate(
      (selector, value) => {
        const input = /** @type {HTMLInputElement} */ (document.querySelector(selector));
        input.value = value;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        input.dispatchEvent(new Event("change", { bubbles: true }));
      },
      selector,
      value,
    );
  }

  /**
   * The words of all that matches and is shown, a line for each.
   * @param {string} selector
   */
  text(selector) {
    return this.frame.evaluate((selector) => {
      const shown = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
      return shown.map((element) => /** @type {HTMLElement} */ (element).innerText.replace(/\s+/g, " ").trim()).join("\n");
    }, selector);
  }

  /**
   * @param {string} selector
   * @param {string} words
   */
  async sees(selector, words) {
    await until(async () => (await this.text(selector)).toLowerCase().includes(words.toLowerCase()), `"${words}" in ${selector}`);
  }

  /**
   * Clicks a control that saves a file, and gives the file's path.
   * @param {string} name
   */
  async download(name) {
    const before = readdirSync(this.downloads);
    await this.click(name);
    const isWhole = (/** @type {string} */ file) =>
      /\.(save|txt)$/.test(file) && statSync(join(this.downloads, file), { throwIfNoEntry: false })?.size;
    const isNew = (/** @type {string} */ file) => !before.includes(file) && isWhole(file);
    return join(this.downloads, await until(() => readdirSync(this.downloads).find(isNew), "a download"));
  }

  /** @param {string} path A save to load. */
  async upload(path) {
    await (await this.frame.$("input#save-file"))?.uploadFile(path);
  }
}
