// The page inside a host's frame.
import assert from "node:assert/strict";
import { openInFrame } from "../frames.js";
import { plain, toTheFight } from "../games.js";
import { inBrowser } from "../harness.js";
import { assertFits, isInSight } from "../layout.js";
import { until } from "../reader.js";

inBrowser("a small frame that may not scroll is played to the end, and its host stays still", async (reader) => {
  await openInFrame(reader, plain, 'width="640" height="360" scrolling="no"');
  assert.ok(await isInSight(reader, "#new-game"));
  await reader.click("New game");
  assert.equal(await isInSight(reader, "#choices .thing"), false);
  await reader.page.mouse.wheel({ deltaY: 300 });
  await until(() => isInSight(reader, "#choices .thing"), "the wheel to reach the choices");
  await reader.page.evaluate(() => scrollTo(0, 0));
  await reader.click(...toTheFight, "Attack", "Up", "Light the lamp");
  await reader.sees("#verdict", "You have won");
  await assertFits(reader, "the ending");
  assert.equal(await reader.page.evaluate(() => scrollY), 0);
});

inBrowser("a frame that allows no forms saves, and takes an answer", async (reader) => {
  await openInFrame(reader, plain, 'width="375" height="560" sandbox="allow-scripts allow-same-origin"');
  await reader.click("New game", ...toTheFight, "Attack", "Up", "Menu", "Saves", "Save");
  await reader.sees("#saves", "Lamp Room");
  await reader.click("Close", "Sign the log");
  await reader.press("A", "l", "Enter");
  await reader.sees("#story", "You write Al under the date.");
});

inBrowser("a frame with no storage says so for as long as it is played", async (reader) => {
  await openInFrame(reader, plain, 'width="375" height="560" sandbox="allow-scripts"');
  for (const name of ["New game", "East", "crab"]) {
    await reader.click(name);
    await reader.sees("#warning", "Your progress cannot be kept here.");
  }
  await reader.click("Menu", "Saves", "Save");
  await reader.sees("#saves-notice", "Your progress cannot be kept here.");
  await reader.click("Close", "Menu", "Restart", "Restart", "Menu", "Back to the previous game");
  await reader.sees("#location-name", "The Causeway");
});
