// Keeps a hosted game for playing with no network. The page itself is always kept. Its pictures and sounds may be
// large, so they are kept only for a reader who installs the game or asks for them. service-worker.js serves it all.
import { byId, make } from "./dom.js";
import { localeOf } from "./languages.js";

/** @typedef {{url: string, bytes: number}} HostedFile */

/**
 * Whatever version of the page this is, it names its own files.
 * @param {string} page
 * @returns {HostedFile[]}
 */
function hostedFilesOf(page) {
  const sizes = new Map([...page.matchAll(/data-url="([^"]+)" data-bytes="(\d+)"/g)].map(([, url, bytes]) => [url, Number(bytes)]));
  return [...sizes].map(([url, bytes]) => ({ url: new URL(url, location.href).href, bytes }));
}

/** @param {HostedFile[]} files */
const bytesOfAll = (files) => files.reduce((sum, file) => sum + file.bytes, 0);

/** What is kept of one game. A newer version takes the place of an older one only when all of it has arrived. */
class OfflineCopy {
  /** @param {Cache} cache */
  constructor(cache) {
    this.cache = cache;
    this.pageUrl = new URL("index.html", location.href).href;
    /** An entry of this name says that the reader wants every file. */
    this.wishUrl = new URL("wants-every-file", location.href).href;
  }

  async isWanted() {
    return (await this.cache.match(this.wishUrl)) !== undefined;
  }

  want() {
    return this.cache.put(this.wishUrl, new Response(""));
  }

  /** @param {HostedFile[]} files */
  async missingOf(files) {
    const kept = new Set((await this.cache.keys()).map((request) => request.url));
    return files.filter((file) => !kept.has(file.url));
  }

  /** How many bytes the kept page lacks; null if no page is kept. */
  async bytesLacking() {
    const page = await this.cache.match(this.pageUrl);
    return page ? bytesOfAll(await this.missingOf(hostedFilesOf(await page.text()))) : null;
  }

  /**
   * Throws if the host or the storage fails. What has arrived by then need not be fetched again.
   * @param {(fraction: number) => void} tell
   */
  async update(tell) {
    const page = await (await fetch(this.pageUrl, { cache: "no-cache" })).text();
    if (!page.includes('<meta name="generator" content="Wend">')) {
      throw new Error("The host answered with another page.");
    }
    const files = hostedFilesOf(page);
    const missing = (await this.isWanted()) ? await this.missingOf(files) : [];
    let arrived = 0;
    for (const file of missing) {
      tell(arrived / bytesOfAll(missing));
      await this.keep(file);
      arrived += file.bytes;
    }
    await this.cache.put(this.pageUrl, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    await this.keepOnly(new Set([this.pageUrl, this.wishUrl, ...files.map((file) => file.url)]));
  }

  /** @param {HostedFile} file */
  async keep(file) {
    const response = await fetch(file.url);
    const contents = await response.blob();
    // Some hosts answer for a missing file with a page of their own, and call that a success.
    if (!response.ok || contents.size !== file.bytes) {
      throw new Error(`${file.url} did not arrive.`);
    }
    await this.cache.put(file.url, new Response(contents));
  }

  /** @param {Set<string>} urls */
  async keepOnly(urls) {
    const outdated = (await this.cache.keys()).filter((request) => !urls.has(request.url));
    await Promise.all(outdated.map((request) => this.cache.delete(request)));
  }
}

/**
 * @param {number} bytes
 * @param {GameInfo} game
 */
function megabytesOf(bytes, game) {
  const format = /** @type {const} */ ({ style: "unit", unit: "megabyte", maximumFractionDigits: 0 });
  return new Intl.NumberFormat(localeOf(game), format).format(Math.ceil(bytes / 1e6));
}

/** The line on the title page that says how things stand. */
class OfflineLine {
  /**
   * @param {OfflineCopy} copy
   * @param {Ask} ask
   * @param {GameInfo} game
   */
  constructor(copy, ask, game) {
    this.copy = copy;
    this.ask = ask;
    this.game = game;
    /** The key of what the status says, if anything. */
    this.saying = "";
    /** @type {number | null} How many bytes the button would fetch, if that is known. */
    this.lacking = null;
    this.status = make("span", { role: "status" });
    this.progress = make("progress", { hidden: "" });
    this.button = make("button", { class: "quiet", hidden: "" });
    this.button.addEventListener("click", () => {
      // Otherwise a browser that is short of room may drop the game, and its saves.
      navigator.storage?.persist?.();
      this.refresh(true);
    });
    /** One update at a time. */
    this.updating = Promise.resolve();
    byId("title-page").append(make("p", { id: "offline" }, this.status, this.progress, this.button));
    document.addEventListener("reworded", () => this.showWords());
  }

  /** @param {boolean} wantsAll */
  refresh(wantsAll) {
    this.updating = this.updating.then(() => this.update(wantsAll)).catch(() => this.say("not_kept_offline"));
  }

  /** @param {boolean} wantsAll */
  async update(wantsAll) {
    this.button.hidden = true;
    if (wantsAll) {
      await this.copy.want();
    }
    let hasBegun = false;
    const tell = (/** @type {number} */ fraction) => {
      hasBegun = true;
      this.say("keeping_offline", fraction);
    };
    // With no network at all, what was kept before may well be whole.
    const brokeOff = await this.copy.update(tell).then(() => false, () => hasBegun);
    const lacking = brokeOff ? null : await this.copy.bytesLacking();
    if (lacking === 0) {
      this.say("kept_offline");
      return;
    }
    this.lacking = lacking;
    this.say((await this.copy.isWanted()) ? "not_kept_offline" : "");
    this.button.hidden = false;
  }

  /**
   * @param {string} key
   * @param {number} [fraction]
   */
  say(key, fraction) {
    this.saying = key;
    this.showWords();
    this.progress.hidden = fraction === undefined;
    this.progress.value = fraction ?? 0;
  }

  showWords() {
    const { words } = this.game;
    this.status.textContent = words[this.saying] ?? "";
    this.progress.setAttribute("aria-label", words.keeping_offline);
    this.button.textContent =
      this.lacking === null ? words.keep_offline : this.ask("remarked", words.keep_offline, megabytesOf(this.lacking, this.game));
  }
}

/**
 * Does nothing for a single page, on a disk, in a frame, or where the browser refuses: the game plays on as it is.
 * @param {Ask} ask
 * @param {GameInfo} game
 */
export async function offerOfflinePlay(ask, game) {
  const isHosted = /^https?:$/.test(location.protocol) && top === self;
  if (!isHosted || !document.querySelector("link[rel=manifest]")) {
    return;
  }
  try {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    const line = new OfflineLine(new OfflineCopy(await caches.open(`wend ${new URL(".", location.href)}`)), ask, game);
    line.refresh(matchMedia("(display-mode: standalone)").matches);
    addEventListener("appinstalled", () => line.refresh(true));
  } catch {
    return;
  }
}
