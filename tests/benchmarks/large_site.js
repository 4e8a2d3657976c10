// Exports a game with 500 MB of pictures as a web site, to a folder and to a zip, and opens it in a browser.
// Usage: WEND_BUILD=BUILD_FOLDER node tests/benchmarks/large_site.js     (on Linux; it needs 2 GB of temporary room)
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { scratch } from "../player/web/games.js";
import { inBrowser, isFirefox } from "../player/web/harness.js";
import { Host } from "../player/web/host.js";
import { build, lighthouse } from "../player/web/places.js";

const project = join(scratch, "large");
const site = join(scratch, "site");

/** Each picture is a real one, followed by noise that no archive can pack. One is as large as the limit on memory. */
function makeGame() {
  cpSync(lighthouse, project, { recursive: true });
  const file = join(project, "lighthouse.wend.json");
  const game = JSON.parse(readFileSync(file, "utf8"));
  const picture = readFileSync(join(project, "pictures/crab.png"));
  const noise = randomBytes(1e6);
  for (const [i, megabytes] of [200, ...Array(300).fill(1)].entries()) {
    writeFileSync(join(project, `pictures/${i}.png`), Buffer.concat([picture, ...Array(megabytes).fill(noise)]));
    game.locations.push({ id: `gallery${i}`, name: `Gallery ${i}`, image: `pictures/${i}.png` });
  }
  writeFileSync(file, JSON.stringify(game));
}

/**
 * Gives the most memory that the export held, in megabytes.
 * @param {string} output
 */
async function exportTo(output) {
  const wend = spawn(join(build, "bin/wend"), ["export", project, "--target", "site", "-o", output], { stdio: "ignore" });
  let peak = 0;
  const watch = setInterval(() => {
    const kibibytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${wend.pid}/status`, "utf8"))?.[1];
    peak = Math.max(peak, (Number(kibibytes ?? 0) * 1024) / 1e6);
  }, 20);
  const [status] = await once(wend, "exit");
  clearInterval(watch);
  assert.equal(status, 0);
  return peak;
}

makeGame();
for (const [packing, output] of [["folder", site], ["zip", `${site}.zip`]]) {
  test(`the export to a ${packing} holds under 200 MB`, async () => {
    const began = performance.now();
    const peak = await exportTo(output);
    console.log(`${packing}: ${peak.toFixed(0)} MB at most, ${((performance.now() - began) / 1000).toFixed(1)} s`);
    assert.ok(peak > 0 && peak < 200);
  });
}

for (const place of ["host", "disk"]) {
  inBrowser(`the title shows within a second, from a ${place}`, async (reader) => {
    await reader.page.evaluateOnNewDocument(() => {
      const note = () => document.querySelector("#title-page:not([hidden])") && !performance.getEntriesByName("title").length && performance.mark("title");
      new MutationObserver(note).observe(document, { subtree: true, attributes: true });
    });
    const devTools = isFirefox ? null : await reader.page.createCDPSession();
    await devTools?.send("Performance.enable");
    await reader.open(place === "host" ? (await Host.serving(site)).url : pathToFileURL(join(site, "index.html")).href);
    const milliseconds = await reader.frame.evaluate(() => performance.getEntriesByName("title")[0].startTime);
    const seconds = (await devTools?.send("Performance.getMetrics"))?.metrics.find(({ name }) => name === "ProcessTime")?.value;
    console.log(`title from a ${place}: ${milliseconds.toFixed(0)} ms; the page's processor time: ${seconds?.toFixed(2) ?? "unknown"} s`);
    assert.ok(milliseconds < 1000);
  });
}
