// The journal, encounters, the clock and what lasts across plays.
import assert from "node:assert/strict";
import { exportedTestGame } from "../games.js";
import { inBrowser } from "../harness.js";
import { assertFits } from "../layout.js";

/** @param {import("../reader.js").Reader} reader */
async function shrinkToAPhoneAtTwiceTheSize(reader) {
  await reader.resize(320, 568);
  await reader.fill("#text-size", "200");
}

inBrowser("pages open in the middle of a talk, from the menu where the bar has no room", async (reader) => {
  await reader.begin(exportedTestGame("journal"));
  await reader.click("Oda", "Talk");
  await reader.sees("#status", "○ Ask at the inn");
  await reader.click("Journal (Something new)");
  await reader.sees("#page", "Fenmark owes the barrow");
  await reader.click("Close", "Character");
  await reader.sees("#page .readout", "10 / 10");
  await reader.click("Close", "Journal", "Close", "Who drove it?");
  await reader.sees("#story", "New in the codex: Joss");

  await shrinkToAPhoneAtTwiceTheSize(reader);
  await assertFits(reader, "the talk");
  assert.equal(await reader.text("#bar .news"), "Menu");
  for (const page of ["Codex (Something new)", "Character"]) {
    await reader.click("Menu", page);
    await assertFits(reader, page);
    await reader.click("Close");
  }
});

inBrowser("a click on a foe makes it the target", async (reader) => {
  await reader.begin(exportedTestGame("encounters"));
  await reader.click("North", "three goblins", "Fight");
  await reader.sees("#choices", "3 Mana · all foes");
  await shrinkToAPhoneAtTwiceTheSize(reader);
  await assertFits(reader, "the encounter");
  await reader.click("Turn to the second goblin", "Attack the second goblin");
  await reader.sees("#choices .target", "2 / 6");
});

inBrowser("the bar shows the time", async (reader) => {
  await reader.begin(exportedTestGame("clock"));
  await reader.click("Sit a while");
  await reader.sees("#time", "Day 1, dusk");
});

inBrowser("a checkpoint is retried, and endings outlast the page", async (reader) => {
  await reader.begin(exportedTestGame("trophies"));
  await reader.sees("#story .chapter", "One: The Road");
  await reader.click("Walk on", "Run", "Back to the checkpoint", "Crawl");
  await reader.reload();
  await reader.click("Endings");
  await reader.sees("#page", "2 / 2");
  await shrinkToAPhoneAtTwiceTheSize(reader);
  await assertFits(reader, "the endings");
});
