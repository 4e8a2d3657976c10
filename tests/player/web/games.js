// Exports games with `wend`, into a folder that goes when the tests end.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { build, lighthouse, root } from "./places.js";

export const scratch = mkdtempSync(join(tmpdir(), "wend-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @param {string[]} words */
export const wend = (words, input = "") => execFileSync(join(build, "bin/wend"), words, { input, stdio: "pipe" }).toString();

/**
 * Exports a copy of a game, after a change to its JSON, and gives the address of the page.
 * @param {(game: any) => void} change
 * @param {string} source The game's folder.
 */
export function exported(change = () => {}, source = lighthouse) {
  const folder = mkdtempSync(join(scratch, "game-"));
  cpSync(source, folder, { recursive: true });
  const file = join(folder, readdirSync(folder).find((name) => name.endsWith(".wend.json")) ?? "");
  const game = JSON.parse(readFileSync(file, "utf8"));
  change(game);
  writeFileSync(file, JSON.stringify(game));
  wend(["export", file, "--target", "web", "-o", join(folder, "web"), "--skip-walkthroughs"]);
  return pathToFileURL(join(folder, "web/index.html")).href;
}

/** @param {string} name A folder of tests/games. */
export const exportedTestGame = (name) => exported(() => {}, join(root, "tests/games", name));

/** The lighthouse game as it is, and the clicks that lead from its start to the second round of its fight. */
export const plain = exported();
export const toTheFight = ["boathook", "Take", "boathook", "Use", "East", "crab", "Fight", "Attack"];
