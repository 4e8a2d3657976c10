// No progress is lost without a question.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { served } from "../frames.js";
import { plain } from "../games.js";
import { inBrowser } from "../harness.js";

/** @param {import("../reader.js").Reader} reader */
const asksBeforeLeaving = (reader) => reader.frame.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

inBrowser("loading asks, the menu leads back, and a named save is downloaded and deleted by name", async (reader) => {
  await reader.begin();
  await reader.click("Menu", "Saves", "Save", "Close", "East", "Menu", "Saves", "Load: The Quay");
  await reader.sees("#question-dialog", "in place of the game that you are playing? The Quay");
  await reader.click("Cancel");
  await reader.sees("#location-name", "The Causeway");
  const file = await reader.download("Save to a file: The Quay");
  assert.equal(basename(file), "The Unlit Lamp - The Quay.save");
  assert.equal(JSON.parse(readFileSync(file, "utf8")).state.location, "quay");
  await reader.click("Delete: The Quay");
  await reader.sees("#question-dialog", "Delete this save? The Quay");
  await reader.click("Cancel", "Load: The Quay", "Load");
  await reader.sees("#location-name", "The Quay");
  await reader.reload();
  await reader.click("Continue", "Menu", "Back to the previous game");
  await reader.sees("#location-name", "The Causeway");
});

inBrowser("of two tabs, neither writes over what the other has saved", async (stale, openTab) => {
  const url = await served(readFileSync(new URL(plain)));
  await stale.begin(url);
  await stale.click("Menu", "Saves");
  const newer = await openTab();
  await newer.open(url);
  await newer.click("Continue", "Menu", "Saves", "Save", "Close", "East");

  await stale.page.bringToFront();
  await stale.sees("#saves", "The Quay");
  await stale.click("Replace");
  await stale.sees("#question-dialog", "Replace this save? The Quay");
  await stale.click("Cancel", "Close", "boathook", "Take");
  await stale.sees("#warning", "This game has gone on in another window");
  const autosave = await stale.frame.evaluate(() => localStorage["wend/13559113226647495224/autosave"]);
  assert.equal(JSON.parse(autosave).state.location, "causeway");
  assert.ok(await asksBeforeLeaving(stale));
  await stale.click("Keep this game");
  assert.equal(await stale.text("#warning"), "");
  assert.equal(await asksBeforeLeaving(stale), false);

  await newer.page.bringToFront();
  await newer.click("Switch to that game");
  await newer.sees("#story", "You take the boathook.");
  await newer.click("Menu", "Back to the previous game");
  await newer.sees("#location-name", "The Causeway");
});
