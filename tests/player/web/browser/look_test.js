// The reader's settings, and small screens.
import assert from "node:assert/strict";
import axe from "axe-core";
import { exported, toTheFight } from "../games.js";
import { inBrowser } from "../harness.js";

inBrowser("the reader's settings last, and a right-to-left game is mirrored", async (reader) => {
  await reader.open(exported((game) => Object.assign(game, { language: "he", theme: "night", messages: { settings: "S", high_contrast: "H", new_game: "N" } })));
  await reader.click("S");
  await reader.fill("#text-size", "150");
  await reader.click("H");
  await reader.reload();
  await reader.click("N");
  const style = await reader.frame.evaluate(() => {
    const { fontSize, backgroundColor, direction } = getComputedStyle(document.body);
    return [fontSize, backgroundColor, direction];
  });
  assert.deepEqual(style, ["24px", "rgb(0, 0, 0)", "rtl"]);
});

inBrowser("every screen fits a small phone, and passes axe's checks of accessibility", async (reader) => {
  await reader.page.setViewport({ width: 320, height: 568 });
  await reader.open();
  await reader.frame.evaluate(`${axe.source}; null`);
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
    await reader.click(...clicks);
    const faults = await reader.frame.evaluate(async () => {
      const { violations } = await /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (window)).axe.run();
      const spills = [document.documentElement, ...document.querySelectorAll("dialog[open]")]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => `${element.tagName} is too wide`);
      return [...spills, ...violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`)];
    });
    assert.deepEqual(faults, [], `after ${clicks}`);
  }
});
