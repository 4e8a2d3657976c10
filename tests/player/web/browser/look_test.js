// The reader's settings, and small screens.
import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import { exported, toTheFight } from "../games.js";
import { inBrowser } from "../harness.js";
import { assertFits, isInSight } from "../layout.js";
import { lighthouse } from "../places.js";
import { until } from "../reader.js";

/** @typedef {import("../reader.js").Reader} Reader */

/** @param {Reader} reader */
const styleOf = (reader) =>
  reader.frame.evaluate(() => {
    const { fontSize, backgroundColor, direction, colorScheme } = getComputedStyle(document.body);
    return [fontSize, backgroundColor, direction, colorScheme];
  });

/** @param {Reader} reader */
const violations = (reader) =>
  reader.frame.evaluate(async () => {
    const shown = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const found = await /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (window)).axe.run(shown, { resultTypes: ["violations"] });
    return found.violations.map((violation) => `${violation.id}: ${violation.nodes[0].html}`);
  });

inBrowser("the reader's settings last, and a right-to-left game is mirrored", async (reader) => {
  await reader.open(exported((game) => Object.assign(game, { language: "yi", theme: "night" })));
  await reader.click("Settings", "Light");
  assert.deepEqual(await styleOf(reader), ["16px", "rgb(249, 244, 232)", "rtl", "light"]);
  await reader.fill("#text-size", "150");
  await reader.click("High contrast");
  await reader.reload();
  assert.deepEqual(await styleOf(reader), ["24px", "rgb(255, 255, 255)", "rtl", "light"]);
  await reader.click("Settings", "As designed");
  assert.deepEqual(await styleOf(reader), ["24px", "rgb(0, 0, 0)", "rtl", "dark"]);
});

inBrowser("every screen and dialog fits a small phone at 200%, and passes axe's checks of accessibility", async (reader) => {
  await reader.resize(320, 568);
  await reader.open();
  await reader.frame.evaluate(`${axe.source}; null`);
  await reader.click("Settings");
  await reader.fill("#text-size", "200");
  const screens = [
    [],
    ["Close"],
    ["New game"],
    ["Menu"],
    ["Saves", "Save"],
    ["Delete: The Quay"],
    ["Cancel", "Close", "keeper", "Talk"],
    ["Rest it, then.", ...toTheFight],
    ["Menu", "Map"],
    ["Close", "Attack", "Up", "Sign the log"],
    ["Undo", "Light the lamp"],
    ["Transcript"],
  ];
  for (const clicks of screens) {
    await reader.click(...clicks);
    await assertFits(reader, `after ${clicks}`);
    assert.deepEqual(await violations(reader), [], `after ${clicks}`);
  }
  const unread = await reader.frame.evaluate(() => {
    const { scrollTop, scrollHeight, clientHeight } = /** @type {Element} */ (document.querySelector("#transcript"));
    return { above: scrollTop, below: scrollHeight - clientHeight - scrollTop };
  });
  assert.ok(unread.above > 0 && unread.below <= 1, "the transcript opens at its end");

  await reader.click("Close", "Menu", "Saves");
  await reader.find("Load from a file");
  await reader.upload(join(lighthouse, "lighthouse.wend.json"));
  await until(() => isInSight(reader, "#saves-notice"), "the refusal to be in sight");

  await reader.click("Close", "Menu", "Map");
  const cardsInSight = () =>
    reader.frame.evaluate(() => {
      const view = /** @type {Element} */ (document.querySelector("#map")).getBoundingClientRect();
      const cards = [...document.querySelectorAll("#map li")].map((card) => card.getBoundingClientRect());
      return cards.filter((card) => card.left >= view.left && card.right <= view.right && card.top >= view.top && card.bottom <= view.bottom).length;
    });
  assert.ok((await cardsInSight()) > 1);
  await reader.click("Zoom out", "Zoom out", "Zoom out");
  assert.equal(await cardsInSight(), 4);
});

inBrowser("Space turns the page, and a new text size keeps the reader's place", async (reader) => {
  const paragraphs = Array.from({ length: 12 }, (_, i) => `Paragraph ${i} goes on for long enough to wrap, at any size of the text.`);
  await reader.resize(320, 568);
  await reader.begin(exported((game) => Object.assign(game, { wend: 2, intro: `${paragraphs.join("\n\n")}{pause}Later.` })));
  const paragraphAtTop = () =>
    reader.frame.evaluate(() => {
      const edge = /** @type {Element} */ (document.querySelector("#bar")).getBoundingClientRect().bottom;
      return [...document.querySelectorAll("#story p")].findIndex((paragraph) => paragraph.getBoundingClientRect().bottom > edge);
    });
  await reader.press(" ");
  await until(async () => (await paragraphAtTop()) > 1, "the page to turn");
  await reader.click("Menu", "Settings");
  const before = await paragraphAtTop();
  await reader.fill("#text-size", "200");
  assert.equal(await paragraphAtTop(), before);
  await reader.fill("#text-size", "100");
  await reader.click("Close");
  assert.doesNotMatch(await reader.text("#story"), /Later/);
  await reader.frame.evaluate(() => /** @type {HTMLElement} */ (document.querySelector("#latest")).focus({ preventScroll: true }));
  await until(async () => {
    await reader.press(" ");
    return (await reader.text("#story")).includes("Later.");
  }, "Space to pass the pause");
});
