// Every walkthrough in the repository must show the same screens, and save the same bytes, in both builds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInThisContext } from "node:vm";
import { startEngine } from "../../../player/web/engine.js";
import { browserHost } from "../../../player/web/storage.js";
import { build, lighthouse, root } from "./places.js";

/** @param {string} folder */
const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));

const kit = join(build, "share/wend/web-kit");
const factory = runInThisContext(`${readFileSync(join(kit, "engine.js"), "utf8")}; createEngine`);
// Node has no localStorage, which the engine takes for a browser that refuses it.
const ask = await startEngine(factory, readFileSync(join(kit, "engine.wasm")), browserHost);
const games = [...inside(join(root, "tests/games")), ...inside(join(root, "templates")), lighthouse];

for (const folder of games.filter((game) => existsSync(join(game, "walkthroughs")))) {
  test(folder.slice(root.length), () => {
    const [game] = inside(folder).filter((path) => path.endsWith(".wend.json"));
    const walks = inside(join(folder, "walkthroughs")).filter((path) => path.endsWith(".walk"));
    const printed = execFileSync(join(build, "tests/native_engine"), [game, ...walks], { maxBuffer: 2 ** 28 });
    const [info, ...replays] = printed.toString().trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(ask("open", readFileSync(game)), info);
    assert.ok(walks.length > 0);
    walks.forEach((walk, i) => {
      const replay = ask("walk", readFileSync(walk));
      assert.equal(replay.failure, "", walk);
      assert.ok(replay.screens.length > 0, walk);
      assert.deepEqual(replay, replays[i], walk);
    });
  });
}

test("a routine that calls itself for ever is refused, and the game goes on", () => {
  const effects = [{ do: "if", if: "true", then: [{ do: "call", routine: "again" }] }];
  const locations = [{ id: "hall", actions: [{ id: "loop", effects }, { id: "wait", text: "Time passes." }] }];
  ask("open", JSON.stringify({ wend: 1, start: "hall", locations, routines: [{ id: "again", effects }] }));
  assert.throws(() => ask("perform", "do hall loop"), /routines\/again/);
  assert.equal(ask("perform", "do hall wait").story[0].paragraphs[0].runs[0].text, "Time passes.");
});
