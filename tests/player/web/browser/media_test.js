// The kinds of picture and sound that `wend check` passes.
import assert from "node:assert/strict";
import { join } from "node:path";
import { exported } from "../games.js";
import { inBrowser } from "../harness.js";
import { root } from "../places.js";
import { until } from "../reader.js";

const media = join(root, "tests/cases/media");

inBrowser("GIF and WebP show, and move if they are animated", async (reader) => {
  await reader.begin(exported(() => {}, media));
  const widths = () => reader.frame.$$eval("#story img", (images) => images.map((image) => image.naturalWidth).join());
  await until(async () => (await widths()) === "40,40,40", "three pictures");
  for (const name of ["GIF", "Moving WebP"]) {
    const image = await reader.frame.$(`img[alt="${name}"]`);
    assert.ok(image);
    const first = await image.screenshot({ encoding: "base64" });
    await until(async () => (await image.screenshot({ encoding: "base64" })) !== first, `another frame of the ${name}`);
  }
});

for (const music of ["tone.opus", "tone.flac", "stereo.mp3"]) {
  inBrowser(`${music} is played`, async (reader) => {
    await reader.open(exported((game) => Object.assign(game.locations[0], { music }), media));
    await reader.frame.evaluate(() => {
      AudioBufferSourceNode.prototype.start = function () {
        document.title = `${this.buffer?.duration.toFixed(1)} s`;
      };
    });
    await reader.click("New game");
    await until(async () => (await reader.page.title()) === "0.5 s", "half a second of music");
  });
}
