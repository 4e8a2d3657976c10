// Usage: node search_saves.js STORY.ink SECONDS
// Searches an ink story breadth first, with inkjs's saves as states, and prints how many it finds a second.
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { Compiler } from "inkjs/full";

/**
 * A save also counts turns and visits, which would make every path a new state. They are left out of the key, as
 * Wend leaves them out.
 * @param {ReturnType<Compiler["Compile"]>} story
 * @returns {string}
 */
function keyOf(story) {
    return `${story.currentChoices[0].sourcePath} ${String(story.variablesState.$("steps"))}`;
}

/**
 * @param {ReturnType<Compiler["Compile"]>} story
 * @param {number} seconds
 * @returns {number} States found a second.
 */
function search(story, seconds) {
    story.ResetState();
    story.ContinueMaximally();
    const began = performance.now();
    const seen = new Set([keyOf(story)]);
    const saves = [story.state.toJson()];
    for (let next = 0; next < saves.length && performance.now() - began < seconds * 1000; next++) {
        for (let choice = 0, choices = 1; choice < choices; choice++) {
            story.state.LoadJson(saves[next]);
            choices = story.currentChoices.length;
            story.ChooseChoiceIndex(choice);
            story.ContinueMaximally();
            const key = keyOf(story);
            if (!seen.has(key)) {
                seen.add(key);
                saves.push(story.state.toJson());
            }
        }
        saves[next] = "";
    }
    return (seen.size * 1000) / (performance.now() - began);
}

const [file, time] = process.argv.slice(2);
if (!file || !(Number(time) > 0)) {
    process.stderr.write("Usage: node search_saves.js STORY.ink SECONDS\n");
    process.exit(2);
}
const story = new Compiler(readFileSync(file, "utf8")).Compile();
// Lets the JIT compiler warm up.
search(story, 1);
process.stdout.write(`${Math.round(search(story, Number(time)))}\n`);
