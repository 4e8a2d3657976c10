// Exports games with `wend`, and plays them from file:// in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { build, lighthouse, root } from "./places.js";

/** @typedef {import("playwright-core").Page} Page */

const executablePath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
if (!executablePath) {
  console.log("There is no chromium on the PATH.");
  process.exit(77);
}
const browser = await chromium.launch({ executablePath });
const scratch = mkdtempSync(join(tmpdir(), "wend-web-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string[]} words */
const wend = (words, input = "") => execFileSync(join(build, "bin/wend"), words, { input, stdio: "pipe" }).toString();

/**
 * Exports the lighthouse game, after a change to its JSON.
 * @param {(game: any) => void} change
 */
function exported(change = () => {}) {
  const folder = mkdtempSync(join(scratch, "game-"));
  cpSync(lighthouse, folder, { recursive: true });
  const file = join(folder, "lighthouse.wend.json");
  const game = JSON.parse(readFileSync(file, "utf8"));
  change(game);
  writeFileSync(file, JSON.stringify(game));
  wend(["export", file, "--target", "web", "-o", join(folder, "web"), "--skip-walkthroughs"]);
  return pathToFileURL(join(folder, "web/index.html")).href;
}
const plain = exported();

/**
 * A test in a fresh browser profile. It fails on any script error, breach of the page's policy or outside request.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} play
 */
function inBrowser(name, play) {
  test(name, async () => {
    const context = await browser.newContext({ offline: true });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file:.*index\.html$|blob:|data:)/.test(request.url()) || faults.push(request.url()));
    try {
      await play(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

/**
 * @param {Page} page
 * @param {string} name
 */
const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function click(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
  }
}

/** @param {Page} page */
async function begin(page, url = plain) {
  await page.goto(url);
  await click(page, "New game");
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} words
 */
const sees = (page, selector, words) => page.locator(selector).filter({ hasText: words }).first().waitFor();

const toTheFight = ["boathook", "Take", "boathook", "Use", "East", "crab", "Fight", "Attack"];

test("the bundle is one page, under 1 MB before assets", () => {
  const folder = join(scratch, "cloak");
  wend(["export", join(root, "tests/games/cloak-of-darkness"), "--target", "web", "-o", folder]);
  assert.deepEqual(readdirSync(folder), ["index.html"]);
  assert.ok(statSync(join(folder, "index.html")).size < 1_000_000);
});

inBrowser("typography is set as such, and a pause holds back the rest", async (page) => {
  const url = exported((game) => {
    game.wend = 2;
    game.intro = [
      '# Part <b>one</b>\n- tea\n- eggs\n\n> Dear A\n\n---\n![A crab](pictures/crab.png "At low tide")',
      "[[More->https://example.org/a]] {==words==}{>>secret remark<<}{pause}Later.",
    ].join("\n");
  });
  await begin(page, url);
  await sees(page, "#story h2", "Part <b>one</b>");
  assert.deepEqual(await page.locator("#story ul > li").allTextContents(), ["tea", "eggs"]);
  await sees(page, "#story blockquote", "Dear A");
  await sees(page, "#story figure:has(img[alt='A crab']) figcaption", "At low tide");
  assert.equal(await page.getByRole("link", { name: "More" }).getAttribute("rel"), "noopener noreferrer");
  assert.doesNotMatch(await page.locator("#play-page").innerText(), /Later|East|secret/);
  await page.keyboard.press("1");
  await sees(page, "#story", "Later.");
  await click(page, "East");
});

inBrowser("a game is played by clicking, saved, resumed after a reload, and won", async (page) => {
  await page.goto(plain);
  await sees(page, "h1", "The Unlit Lamp");
  assert.equal(await button(page, "Continue").count(), 0);
  await click(page, "New game");
  await page.getByRole("link", { name: "keeper" }).click();
  await click(page, "Talk");
  await page.locator(".portrait img").evaluate((image) => /** @type {HTMLImageElement} */ (image).decode());
  await click(page, "I'll go up for you.", ...toTheFight);
  assert.match(await page.locator(".duel").innerText(), /7 \/ 10.*crab.*2 \/ 6/is);
  await sees(page, "#status .readout", "In hand boathook");
  await click(page, "Menu", "Saves");
  await page.getByLabel("Name of this save").fill("mid-fight");
  await click(page, "Save", "Close", "Attack", "Up");

  await page.reload();
  await click(page, "Continue");
  await sees(page, "#location-name", "Lamp Room");
  await click(page, "Light the lamp");
  await sees(page, "#verdict", "You have won");
  await sees(page, "#story", "the boats turn towards it");

  await page.reload();
  await click(page, "Load", "Load: mid-fight");
  await sees(page, ".duel", "2 / 6");
  await click(page, "Undo");
  await sees(page, ".duel", "6 / 6");
  await click(page, "Redo", "Menu", "Saves", "Delete: mid-fight", "Delete");
  await sees(page, "#saves", "No saves yet.");
});

inBrowser("a game without headings keeps the names of its locations to itself", async (page) => {
  await begin(page, exported((game) => Object.assign(game, { headings: false })));
  await click(page, "East");
  await sees(page, "#choices", "crab");
  assert.doesNotMatch(await page.locator("body").innerText(), /Causeway/);
});

inBrowser("saves pass between the browser and the desktop", async (page) => {
  await begin(page);
  await click(page, "East", "Menu", "Saves");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save to a file")]);
  const save = join(scratch, download.suggestedFilename());
  await download.saveAs(save);
  const lines = wend(["play", lighthouse, "--json", "--load", save], `fight crab\nsave ${save}\n`).split("\n");
  assert.equal(JSON.parse(lines[0]).location, "causeway");

  await page.locator("#save-file").setInputFiles(join(lighthouse, "lighthouse.wend.json"));
  await sees(page, "#saves-notice", "lighthouse.wend.json: this is not a Wend save");
  await page.locator("#save-file").setInputFiles(save);
  await sees(page, ".duel", "6 / 6");
});

inBrowser("the first release's saves and settings are found, and open whole", async (page) => {
  /** @param {string} name */
  const save = (name) => readFileSync(join(root, "tests/player/first-release", name), "utf8");
  const stored = {
    "wend/13559113226647495224/autosave": save("causeway.save"),
    "wend/13559113226647495224/save/Crâb / 🦀": save("fight.save"),
    "wend/13559113226647495224/time/Crâb / 🦀": "1781524800000",
    "wend/13559113226647495224/save/older": save("causeway.save"),
    "wend/13559113226647495224/time/older": "1750000000000",
    "wend/text-size": "150",
  };
  await page.goto(plain);
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  await click(page, "Continue");
  await sees(page, "#location-name", "The Causeway");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "24px");
  await click(page, "Menu", "Saves");
  assert.match(await page.locator("#saves").innerText(), /^Crâb \/ 🦀.*2026.*older.*2025/su);
  await click(page, "Load: Crâb / 🦀");
  await sees(page, ".duel", "2 / 6");
  await click(page, "Undo");
  await sees(page, ".duel", "6 / 6");
});

inBrowser("the keyboard alone plays", async (page) => {
  await page.goto(plain);
  await button(page, "New game").waitFor();
  /** @param {string[]} keys */
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
    }
  };
  await press("Enter", "1");
  await sees(page, "#location-name", "The Causeway");
  await press("Control+z", "ArrowUp", "Enter");
  await sees(page, ".caption", "boathook");
  await press("Escape", "ArrowDown", "Enter", "m");
  await sees(page, "#map", "The Causeway (You are here): The Quay, Not yet explored");
  assert.equal(await page.locator("#map li").count(), 4);
});

inBrowser("no text becomes markup or script", async (page) => {
  const nasty = `</title></script><b id="made">x</b><script>document.body.id="made"</script>"'&amp;`;
  const url = exported((game) => {
    game.title = `${nasty}{{script}}`;
    game.author = game.intro = game.language = game.variables[0].name = nasty;
    game.look = { font: `x; } * { display: none } ${nasty}`, page: nasty };
    game.messages = { menu: nasty };
    game.start = "lamp_room";
    game.locations.find((/** @type {any} */ place) => place.id === "lamp_room").name = nasty;
  });
  await begin(page, url);
  assert.equal(await page.title(), `${nasty}{{script}}`);
  await click(page, "Sign the log");
  await page.keyboard.type(`${nasty}\n`);
  await sees(page, "#story", `You write ${nasty} under the date.`);
  await click(page, "Map", "Close", nasty, "Saves", "Save", "Close", nasty, "Transcript");
  await sees(page, "#transcript", `> ${nasty}`);
  assert.equal(await page.locator("#made, b").count(), 0);
});

inBrowser("the author limits undo, and withholds the map", async (page) => {
  await begin(page, exported((game) => Object.assign(game, { undo_limit: 1, map: false })));
  await click(page, "East", "West", "Undo");
  assert.ok(await button(page, "Undo").isDisabled());
  await page.reload();
  await click(page, "Continue");
  assert.ok(await button(page, "Undo").isDisabled());
  assert.equal(await button(page, "Map").count(), 0);
});

inBrowser("a browser that keeps nothing says so, and plays on", async (page) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await begin(page);
  await sees(page, "#notice", "Your progress cannot be kept here.");
  await click(page, "East", "Menu", "Title page", "Continue");
  await sees(page, "#location-name", "The Causeway");
});

inBrowser("a damaged autosave is named, and kept until the reader starts again", async (page) => {
  await begin(page);
  await page.evaluate(() => localStorage.setItem(localStorage.key(0) ?? "", "{"));
  await page.reload();
  await click(page, "Continue");
  await sees(page, "#title-notice", "the save is damaged");
  await click(page, "New game", "Restart");
  await sees(page, "#location-name", "The Quay");
});

inBrowser("Ogg, WAV and MP3 are played", async (page) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.title += this.loop ? " music" : " sound";
      start.call(this);
    };
  });
  await begin(page);
  await click(page, ...toTheFight, "Attack", "Up", "Light the lamp");
  await page.waitForFunction(() => document.title.endsWith("Lamp music sound sound"));
});

inBrowser("the reader's settings last, and a right-to-left game is mirrored", async (page) => {
  await page.goto(exported((game) => Object.assign(game, { language: "ar", theme: "night" })));
  await click(page, "Settings");
  await page.getByLabel("Text size").fill("150");
  await page.getByLabel("High contrast").check();
  await page.reload();
  await click(page, "New game");
  const style = await page.evaluate(() => {
    const { fontSize, backgroundColor, direction } = getComputedStyle(document.body);
    return [fontSize, backgroundColor, direction];
  });
  assert.deepEqual(style, ["24px", "rgb(0, 0, 0)", "rtl"]);
});

inBrowser("every screen fits a small phone, and passes axe's checks of accessibility", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(plain);
  await button(page, "New game").waitFor();
  await page.evaluate(axe.source);
  const screens = [
    [],
    ["New game"],
    ["Menu"],
    ["Saves", "Save"],
    ["Close", "Menu", "Settings"],
    ["Close", "Menu", "Restart"],
    ["Cancel", "keeper", "Talk"],
    ["Rest it, then.", ...toTheFight],
    ["Map"],
    ["Close", "Attack", "Up", "Sign the log"],
    ["Undo", "Light the lamp"],
    ["Transcript"],
  ];
  for (const clicks of screens) {
    await click(page, ...clicks);
    const faults = await page.evaluate(async () => {
      const { violations } = await /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (window)).axe.run();
      const spills = [document.documentElement, ...document.querySelectorAll("dialog[open]")]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => `${element.tagName} is too wide`);
      return [...spills, ...violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`)];
    });
    assert.deepEqual(faults, [], `after ${clicks}`);
  }
});

/** @param {string} name A folder of tests/games. */
function exportedTestGame(name) {
  const folder = join(mkdtempSync(join(scratch, "game-")), "web");
  wend(["export", join(root, "tests/games", name), "--target", "web", "-o", folder]);
  return pathToFileURL(join(folder, "index.html")).href;
}

inBrowser("pages open from the bar in the middle of a talk", async (page) => {
  await begin(page, exportedTestGame("journal"));
  await click(page, "Oda", "Talk");
  await sees(page, "#status", "○ Ask at the inn");
  await click(page, "Journal (Something new)");
  await sees(page, "#page", "Fenmark owes the barrow");
  await click(page, "Close", "Character");
  await sees(page, "#page .readout", "10 / 10");
  await click(page, "Close");
  await button(page, "Journal").waitFor();
  await click(page, "Who drove it?");
  await sees(page, "#story", "New in the codex: Joss");
});

inBrowser("a click on a foe makes it the target", async (page) => {
  await begin(page, exportedTestGame("encounters"));
  await click(page, "North", "three goblins", "Fight");
  await sees(page, "#choices", "3 Mana · all foes");
  await page.getByTitle("Turn to the second goblin").click();
  await click(page, "Attack the second goblin");
  await sees(page, "#choices .target", "2 / 6");
});

inBrowser("the bar shows the time", async (page) => {
  await begin(page, exportedTestGame("clock"));
  await click(page, "Sit a while");
  await sees(page, "#time", "Day 1, dusk");
});

inBrowser("a checkpoint is retried, and endings outlast the page", async (page) => {
  await begin(page, exportedTestGame("trophies"));
  await sees(page, "#story .chapter", "One: The Road");
  await click(page, "Walk on", "Run", "Back to the checkpoint", "Crawl");
  await page.reload();
  await click(page, "Endings");
  await sees(page, "#page", "2 / 2");
});
