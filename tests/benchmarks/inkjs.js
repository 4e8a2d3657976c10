// Usage: node inkjs.js STORY.ink TURNS
// Compiles a story and takes a random walk through it. Prints lines of "NAME VALUE", for ./compare.
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { Compiler } from "inkjs/full";

/**
 * Processor time counts the helper threads of V8, and time on the clock counts other programs,
 * so inkjs is given whichever is less.
 * @template T
 * @param {() => T} work
 * @returns {{result: T, ms: number}}
 */
function timed(work) {
  const clock = performance.now();
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: Math.min(performance.now() - clock, (user + system) / 1000) };
}

/**
 * Picks choices as std::minstd_rand does, so that Wend takes the same walk.
 * @param {ReturnType<Compiler["Compile"]>} story
 * @param {number} turns
 * @returns {number} How often it went north.
 */
function walk(story, turns) {
  let random = 1;
  let north = 0;
  story.ContinueMaximally();
  for (let turn = 0; turn < turns; turn++) {
    random = (random * 48271) % 2147483647;
    const choices = story.currentChoices;
    const index = random % choices.length;
    north += choices[index].text === "north" ? 1 : 0;
    story.ChooseChoiceIndex(index);
    story.ContinueMaximally();
  }
  return north;
}

const [file, count] = process.argv.slice(2);
const turns = Number(count);
if (!file || !(turns > 0)) {
  process.stderr.write("Usage: node inkjs.js STORY.ink TURNS\n");
  process.exit(2);
}
const source = readFileSync(file, "utf8");
const { result: story, ms: compileMs } = timed(() => new Compiler(source).Compile());
// Lets the JIT compiler warm up.
walk(story, 5000);
story.ResetState();
const { result: north, ms } = timed(() => walk(story, turns));
process.stdout.write(`ready_ms ${compileMs}\nturn_us ${(ms * 1000) / turns}\nwent_north ${north}\n`);
