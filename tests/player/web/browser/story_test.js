// The story, its choices and its sounds.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { exported, exportedTestGame, toTheFight } from "../games.js";
import { inBrowser } from "../harness.js";
import { until } from "../reader.js";

test("the bundle is one page, under 1 MB before assets", () => {
  const page = fileURLToPath(exportedTestGame("cloak-of-darkness"));
  assert.deepEqual(readdirSync(dirname(page)), ["index.html"]);
  assert.ok(statSync(page).size < 1_000_000);
});

test("a browser that cannot run the game is told so in the game's own words", () => {
  const url = exported((game) => Object.assign(game, { messages: { cannot_start: "Zu <alt>." } }));
  assert.match(readFileSync(new URL(url), "utf8"), /<p id="starting">.*Zu &lt;alt&gt;\./);
});

inBrowser("typography is set as such, and a pause holds back the rest", async (reader) => {
  const url = exported((game) => {
    game.wend = 2;
    game.intro = [
      '# Part <b>one</b>\n- tea\n- eggs\n\n> Dear A\n\n---\n![A crab](pictures/crab.png "At low tide")',
      "[[More->https://example.org/a]] {==words==}{>>secret remark<<}{pause}Later.",
    ].join("\n");
  });
  await reader.begin(url);
  await reader.sees("#story h2", "Part <b>one</b>");
  assert.equal(await reader.text("#story ul > li"), "tea\neggs");
  await reader.sees("#story blockquote", "Dear A");
  await reader.sees("#story figure:has(img[alt='A crab']) figcaption", "At low tide");
  await reader.sees("#story a[rel='noopener noreferrer']", "More");
  assert.doesNotMatch(await reader.text("#play-page"), /Later|East|secret/);
  await reader.press("1");
  await reader.sees("#story", "Later.");
  await reader.click("East");
});

inBrowser("the author limits undo, and withholds the map and the names of locations", async (reader) => {
  await reader.begin(exported((game) => Object.assign(game, { undo_limit: 1, map: false, headings: false })));
  await reader.click("East");
  await reader.sees("#choices", "crab");
  assert.doesNotMatch(await reader.text("body"), /Causeway/);
  await reader.click("West", "Undo");
  assert.equal((await reader.find("Undo"))?.isEnabled, false);
  await reader.reload();
  await reader.click("Continue");
  assert.equal((await reader.find("Undo"))?.isEnabled, false);
  assert.equal(await reader.find("Map"), null);
});

inBrowser("no text becomes markup or script", async (reader) => {
  const nasty = `</title></script><b id="made">x</b><script>document.body.id="made"</script>"'&amp;`;
  const url = exported((game) => {
    game.title = `${nasty}{{script}}`;
    game.author = game.intro = game.language = game.variables[0].name = nasty;
    game.look = { font: `x; } * { display: none } ${nasty}`, page: nasty };
    game.messages = { menu: nasty };
    game.start = "lamp_room";
    game.locations.find((/** @type {any} */ place) => place.id === "lamp_room").name = nasty;
  });
  await reader.resize(1400, 800);
  await reader.begin(url);
  assert.equal(await reader.page.title(), `${nasty}{{script}}`);
  await reader.click("Sign the log");
  await reader.fill("#answer", nasty);
  await reader.click("Answer");
  await reader.sees("#story", `You write ${nasty} under the date.`);
  await reader.press("m");
  await reader.click("Close", nasty, "Saves", "Save", "Close", nasty, "Transcript");
  await reader.sees("#transcript", `> ${nasty}`);
  assert.equal(await reader.frame.evaluate(() => document.querySelectorAll("#made, b").length), 0);
});

inBrowser("Ogg, WAV and MP3 are played", async (reader) => {
  await reader.open();
  await reader.frame.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      document.title += this.loop ? " music" : " sound";
      start.call(this);
    };
  });
  await reader.click("New game", ...toTheFight, "Attack", "Up", "Light the lamp");
  await until(async () => (await reader.page.title()).endsWith("Lamp music sound sound"), "three sounds");
});
