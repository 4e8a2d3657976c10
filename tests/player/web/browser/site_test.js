// What a page says of its game, and the web site: files beside the page, installing, playing offline, and updates.
import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { exported, scratch, wend } from "../games.js";
import { inBrowser, isFirefox } from "../harness.js";
import { Host } from "../host.js";
import { lighthouse } from "../places.js";
import { until } from "../reader.js";

/** @typedef {import("../reader.js").Reader} Reader */

/**
 * Exports the lighthouse game as a site, and gives the site's folder.
 * @param {string} version
 * @param {(folder: string) => void} changeFiles
 */
function exportedSite(version = "1", changeFiles = () => {}) {
  const folder = mkdtempSync(join(scratch, "site-"));
  cpSync(lighthouse, folder, { recursive: true });
  const file = join(folder, "lighthouse.wend.json");
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), version }));
  changeFiles(folder);
  wend(["export", file, "--target", "site", "-o", join(folder, "site"), "--skip-walkthroughs"]);
  return join(folder, "site");
}

const firstSite = exportedSite();
writeFileSync(
  join(firstSite, "frame.html"),
  '<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin: 0">' +
    '<iframe src="index.html" sandbox="allow-scripts" width="780" height="580" style="border: 0"></iframe>',
);

/**
 * @param {Reader} reader
 * @param {string} selector
 */
const showsPicture = (reader, selector) =>
  until(
    () => reader.frame.evaluate((selector) => Boolean(/** @type {HTMLImageElement?} */ (document.querySelector(selector))?.naturalWidth), selector),
    `a picture at ${selector}`,
  );

/**
 * Starts the game, and waits for its first picture and for its music, by whichever means that is played.
 * @param {Reader} reader
 * @param {string} start
 */
async function seesAndHears(reader, start = "New game") {
  await reader.frame.evaluate(() => {
    const hear = () => (document.body.dataset.heard = "music");
    const [{ start }, { play }] = [AudioBufferSourceNode.prototype, HTMLMediaElement.prototype];
    AudioBufferSourceNode.prototype.start = function () {
      hear();
      start.call(this);
    };
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener("loadeddata", hear);
      return play.call(this);
    };
  });
  await showsPicture(reader, "#cover img");
  await reader.click(start);
  await showsPicture(reader, "#story img");
  await until(() => reader.frame.evaluate(() => document.body.dataset.heard), "the music");
}

/**
 * A browser logs each request that fails as an error. Any other error still fails the test.
 * @param {Reader} reader
 */
function expectLostRequests(reader) {
  const check = (/** @type {unknown} */ error) => assert.match(String(error), /net::ERR|NetworkError/);
  reader.page.removeAllListeners("console").removeAllListeners("pageerror");
  reader.page.on("console", (message) => message.type() === "error" && check(message.text()));
  reader.page.on("pageerror", check);
}

inBrowser("the title page and the About page tell of the game, and its head has its IFID", async (reader) => {
  const blurb = "The <b>lamp</b> is out.\n\nSomeone must climb.";
  const credits = "Bell: see https://example.org/bell.";
  await reader.resize(320, 568);
  await reader.open(exported((game) => Object.assign(game, { blurb, credits, version: "1.1", content_warning: "Drowning" })));
  assert.equal(await reader.text("#blurb, #content-warning, #version"), "The <b>lamp</b> is out.\nContent warning: Drowning\nVersion: 1.1");
  const head = await reader.frame.evaluate(() =>
    ['[property="ifiction:ifid"]', "[name=description]"].map((which) => document.head.querySelector(which)?.getAttribute("content")),
  );
  assert.match(head[0] ?? "", /^[0-9A-F-]{36}$/);
  assert.equal(head[1], "The <b>lamp</b> is out. Someone must climb.");
  await reader.frame.evaluate(`${axe.source}; null`);
  for (const clicks of [[], ["About"]]) {
    await reader.click(...clicks);
    assert.deepEqual(await reader.frame.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))"), []);
  }
  await reader.sees("#page", "Someone must climb. Content warning Drowning Credits Bell:");
  assert.equal(await reader.frame.$eval("#page a", (link) => link.href), "https://example.org/bell");
});

inBrowser("a site loads only what is needed, from its own host alone", async (reader) => {
  const host = await Host.serving(firstSite);
  await reader.open(host.url);
  await reader.sees("#offline", "Download to play offline");
  await showsPicture(reader, "#cover img");
  assert.deepEqual(host.takeAssetRequests(), ["cover.jpg"]);
  await seesAndHears(reader);
  assert.deepEqual(host.takeAssetRequests(), ["quay.jpg", "sea.ogg"]);
  const policy = await reader.frame.$eval("meta[http-equiv]", (meta) => meta.content);
  assert.match(policy, /^default-src 'none'; script-src 'sha256-[^ ]+' 'wasm-unsafe-eval';/);
  assert.doesNotMatch(policy, /unsafe-inline|'unsafe-eval|https?:|\*/);
});

inBrowser("a site plays from a disk", async (reader) => {
  await reader.open(pathToFileURL(join(firstSite, "index.html")).href);
  await seesAndHears(reader);
  assert.equal(await reader.frame.$("#offline"), null);
});

inBrowser("a site plays in a sandboxed frame", async (reader) => {
  const host = await Host.serving(firstSite);
  await reader.page.goto(`${host.url}frame.html`);
  reader.frame = await until(() => reader.page.mainFrame().childFrames().at(0), "the frame");
  await reader.waitForTitle();
  await seesAndHears(reader);
  assert.ok(!host.requests.includes("service-worker.js"));
});

inBrowser("a kept site plays offline, and takes an update whole or not at all, with its saves", async (reader) => {
  const host = await Host.serving(firstSite);
  await reader.open(host.url);
  if (!isFirefox) {
    const { installabilityErrors } = await (await reader.page.createCDPSession()).send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  }
  await reader.click("Download to play offline (1 MB)");
  await reader.sees("#offline", "Ready to play offline");
  expectLostRequests(reader);
  const reopenOffline = async () => {
    host.fails = () => true;
    await reader.reload();
    await reader.sees("#offline", "Ready to play offline");
  };
  await reopenOffline();
  await seesAndHears(reader);
  await reader.click("boathook", "Take");

  host.folder = exportedSite("2", (folder) => appendFileSync(join(folder, "pictures/crab.png"), "new"));
  host.fails = (path) => path.includes("crab");
  await reader.reload();
  await reader.sees("#version", "2");
  await reader.sees("#offline", "The download did not finish.");
  await reopenOffline();
  await reader.sees("#version", "1");

  host.fails = () => false;
  host.takeAssetRequests();
  await reader.reload();
  await reader.sees("#offline", "Ready to play offline");
  assert.deepEqual(host.takeAssetRequests(), ["crab.png"]);
  await reopenOffline();
  await reader.sees("#version", "2");
  const kept = await reader.frame.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
  assert.equal(kept.filter((url) => url.includes("crab")).length, 1);
  await reader.click("Continue");
  await reader.sees("#status", "boathook");
});

inBrowser("a site that is installed keeps all of itself", async (reader) => {
  const host = await Host.serving(firstSite);
  await reader.open(host.url);
  await reader.sees("#offline", "Download to play offline");
  await reader.frame.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await reader.sees("#offline", "Ready to play offline");
  assert.ok(host.takeAssetRequests().includes("horn.mp3"));
});
