// Named saves, files and the autosave.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { toTheFight, wend } from "../games.js";
import { inBrowser } from "../harness.js";
import { lighthouse, root } from "../places.js";

inBrowser("a game is played by clicking, saved, resumed after a reload, and won", async (reader) => {
  await reader.open();
  await reader.sees("h1", "The Unlit Lamp");
  assert.equal(await reader.find("Continue"), null);
  await reader.click("New game", "keeper", "Talk");
  await reader.frame.evaluate(() => /** @type {HTMLImageElement} */ (document.querySelector(".portrait img")).decode());
  await reader.click("I'll go up for you.", ...toTheFight);
  assert.match(await reader.text(".duel"), /7 \/ 10.*crab.*2 \/ 6/is);
  await reader.sees("#status .readout", "In hand boathook");
  await reader.click("Menu", "Saves");
  await reader.fill("#save-name", "mid-fight");
  await reader.click("Save", "Close", "Attack", "Up");

  await reader.reload();
  await reader.click("Continue");
  await reader.sees("#location-name", "Lamp Room");
  await reader.click("Light the lamp");
  await reader.sees("#verdict", "You have won");
  await reader.sees("#story", "the boats turn towards it");

  await reader.reload();
  await reader.click("Load", "Load: mid-fight", "Load");
  await reader.sees(".duel", "2 / 6");
  await reader.click("Undo");
  await reader.sees(".duel", "6 / 6");
  await reader.click("Redo", "Menu", "Saves", "Delete: mid-fight", "Delete");
  await reader.sees("#saves", "No saves yet.");
});

inBrowser("saves pass between the browser and the desktop", async (reader) => {
  await reader.begin();
  await reader.click("East", "Menu", "Saves");
  const save = await reader.download("Save to a file");
  const lines = wend(["play", lighthouse, "--json", "--load", save], `fight crab\nsave ${save}\n`).split("\n");
  assert.equal(JSON.parse(lines[0]).location, "causeway");

  await reader.upload(join(lighthouse, "lighthouse.wend.json"));
  await reader.click("Load");
  await reader.sees("#saves-notice", "This save cannot be opened. lighthouse.wend.json: this is not a Wend save");
  await reader.upload(save);
  await reader.click("Load");
  await reader.sees(".duel", "6 / 6");
});

inBrowser("the first release's saves and settings are found, and open whole", async (reader) => {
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
  await reader.open();
  await reader.frame.evaluate((items) => void Object.assign(localStorage, items), stored);
  await reader.reload();
  await reader.click("Continue");
  await reader.sees("#location-name", "The Causeway");
  assert.equal(await reader.frame.evaluate(() => getComputedStyle(document.body).fontSize), "24px");
  await reader.click("Menu", "Saves");
  assert.match(await reader.text("#saves"), /^Crâb \/ 🦀.*2026.*older.*2025/su);
  await reader.click("Load: Crâb / 🦀", "Load");
  await reader.sees(".duel", "2 / 6");
  await reader.click("Undo");
  await reader.sees(".duel", "6 / 6");
});

inBrowser("a browser that keeps nothing says so, and plays on", async (reader) => {
  await reader.open();
  await reader.frame.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await reader.click("New game");
  await reader.click("East", "Menu", "Title page", "Continue");
  await reader.sees("#warning", "Your progress cannot be kept here.");
  await reader.sees("#location-name", "The Causeway");
});

inBrowser("a damaged autosave is named, and kept until the reader starts again", async (reader) => {
  await reader.begin();
  await reader.frame.evaluate(() => localStorage.setItem(localStorage.key(0) ?? "", "{"));
  await reader.reload();
  await reader.click("Continue");
  await reader.sees("#title-notice", "the save is damaged");
  await reader.click("New game", "Restart");
  await reader.sees("#location-name", "The Quay");
});
