// The screen of an encounter, in the role-playing template's fight with four foes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { exported, scratch, wend } from "../games.js";
import { inBrowser } from "../harness.js";
import { assertFits, isInSight } from "../layout.js";
import { root } from "../places.js";
import { until } from "../reader.js";

/** @typedef {import("../reader.js").Reader} Reader */

const template = join(root, "templates/role-playing");
const page = exported(() => {}, template);

/**
 * Loads a save from the start of the fight. It holds the dice, so the rounds go as they do in the walkthrough.
 * @param {Reader} reader
 */
async function startFight(reader) {
  const [seed, ...steps] = readFileSync(join(template, "walkthroughs/stung.walk"), "utf8").split("\n");
  const save = join(scratch, "fight.save");
  const commands = [...steps.slice(0, steps.indexOf("fight encounter") + 1), `save ${save}`, ""];
  wend(["play", join(template, "role-playing.wend.json"), "--json", "--seed", seed.split(" ")[1]], commands.join("\n"));
  await reader.open(page);
  await reader.click("Load");
  await reader.upload(save);
  await reader.sees("#choices", "The Dowager");
}

/**
 * The cards and choices that are not wholly between the bar and the foot of the screen.
 * @param {Reader} reader
 */
const outOfSight = (reader) =>
  reader.frame.$$eval("#choices :is(button, .fighter)", (controls) => {
    const top = document.querySelector("#bar")?.getBoundingClientRect().bottom ?? 0;
    const isCut = (/** @type {DOMRect} */ box) => box.top < top || box.bottom > innerHeight;
    return controls.filter((control) => isCut(control.getBoundingClientRect())).map((control) => control.textContent);
  });

/**
 * @param {Reader} reader
 * @param {string} selector
 * @param {string} property
 */
const styleOf = (reader, selector, property) =>
  reader.frame.$eval(selector, (element, property) => getComputedStyle(element).getPropertyValue(property), property);

/** @param {Reader} reader */
const faintTexts = (reader) =>
  reader.frame.evaluate(async () => {
    const found = await /** @type {{axe: typeof axe}} */ (/** @type {unknown} */ (window)).axe.run({ runOnly: ["color-contrast"] });
    return found.violations.flatMap((violation) => violation.nodes.map((node) => node.html));
  });

inBrowser("a fight sets off checks, statuses and done objectives, legibly in light and dark", async (reader) => {
  await reader.resize(1366, 768);
  await startFight(reader);
  await reader.click("Swat (first hornet)");
  assert.match(await reader.text("#latest .check"), /^Brawn check failed\. .* against 9\.$/);
  assert.equal(await styleOf(reader, "#latest .check", "border-left-width"), "3px");
  assert.match(await reader.text(".fighter .status"), /^Stung, /);
  assert.equal(await styleOf(reader, ".fighter .status", "border-top-left-radius"), "9px");
  assert.equal(await reader.text("#status .done"), "✓ Get the house key\n✓ Learn the name that the bees knew");
  assert.equal(await styleOf(reader, "#status .done", "text-decoration-line"), "line-through");
  assert.equal(await styleOf(reader, "#status .to-do", "text-decoration-line"), "none");
  await reader.frame.evaluate(`${axe.source}; null`);
  for (const shade of ["Light", "Dark"]) {
    await reader.click("Menu", "Settings", shade, "Close");
    assert.deepEqual(await faintTexts(reader), [], shade);
  }
});

for (const [width, height] of [[1366, 768], [360, 640]]) {
  inBrowser(`four foes are fought at ${width} by ${height} with no scrolling`, async (reader) => {
    await reader.resize(width, height);
    await startFight(reader);
    assert.deepEqual(await outOfSight(reader), [], "at the start");
    for (const move of ["Swat (first hornet)", "Puff smoke", "Turn to the Dowager", "Attack the Dowager"]) {
      await reader.click(move);
      assert.deepEqual(await outOfSight(reader), [], `after ${move}`);
      assert.ok(await isInSight(reader, "#latest > :first-child"), `the round starts in sight after ${move}`);
      await assertFits(reader, `after ${move}`);
    }
  });
}

inBrowser("the choices never keep the story of a fight from being read", async (reader) => {
  await reader.resize(360, 640);
  await startFight(reader);
  await reader.click("Swat (first hornet)");
  await reader.page.mouse.move(180, 100);
  await reader.page.mouse.wheel({ deltaY: 150 });
  await until(() => isInSight(reader, "#latest > :last-child"), "the end of the round");
  await reader.fill("#text-size", "200");
  await until(async () => (await styleOf(reader, "#choices", "position")) === "static", "the dock to let go");
  await assertFits(reader, "at twice the size");
});
