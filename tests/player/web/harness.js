// Starts the browser that WEND_BROWSER names, "chromium" or "firefox", once for all the tests of a process.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { scratch } from "./games.js";
import { Reader } from "./reader.js";

export const isFirefox = process.env.WEND_BROWSER === "firefox";

const programs = isFirefox ? ["firefox-esr", "firefox"] : ["chromium"];
const folders = (process.env.PATH ?? "").split(delimiter);
const executablePath = programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
if (!executablePath) {
  console.log(`There is no ${programs[0]} on the PATH.`);
  process.exit(77);
}

// The browser's proxy, which hangs up on everything. Only this machine's own addresses pass it by.
const deadEnd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1").unref();
await once(deadEnd, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (deadEnd.address());

// Firefox 140 cannot be told this folder for each test, only as it starts. So the tests share it, and each empties it.
const downloadPath = join(scratch, "downloads");

// Besides keeping off the network, both are told to start few processes, and not to optimise WebAssembly that runs
// for a second.
const chromium = {
  args: [
    `--proxy-server=127.0.0.1:${port}`,
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--disable-features=SpareRendererForSitePerProcess,IsolateSandboxedIframes,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    "--js-flags=--liftoff-only",
    // Its sandbox cannot start as root, or in most containers.
    "--no-sandbox",
  ],
};
const firefox = {
  browser: /** @type {const} */ ("firefox"),
  extraPrefsFirefox: {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "dom.ipc.processCount": 1,
    "dom.ipc.processPrelaunch.enabled": false,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.keepProcessesAlive.file": 1,
    "javascript.options.wasm_optimizingjit": false,
    "general.smoothScroll": false,
    "browser.download.folderList": 2,
    "browser.download.dir": downloadPath,
  },
};
const browser = await puppeteer.launch({ executablePath, timeout: 120_000, ...(isFirefox ? firefox : chromium) });
after(() => browser.close());

/** A page may ask for itself, for what it holds, and for what a test serves. */
const ownAddress = /^(file:|blob:|data:|about:|http:\/\/127\.0\.0\.1:)/;

/**
 * A test with storage of its own. It fails on any script error, breach of the page's policy or outside request.
 * @param {string} name
 * @param {(reader: Reader, openTab: () => Promise<Reader>) => Promise<void>} play
 */
export function inBrowser(name, play) {
  test(name, async () => {
    rmSync(downloadPath, { recursive: true, force: true });
    mkdirSync(downloadPath);
    const context = await browser.createBrowserContext(
      isFirefox ? {} : { downloadBehavior: { policy: "allow", downloadPath } },
    );
    /** @type {string[]} */
    const faults = [];
    const openTab = async () => {
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(String(error)));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => ownAddress.test(request.url()) || faults.push(request.url()));
      return new Reader(page, downloadPath);
    };
    try {
      await play(await openTab(), openTab);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}
