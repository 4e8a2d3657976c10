// Keys, taps and the browser's own buttons.
import assert from "node:assert/strict";
import { inBrowser } from "../harness.js";

inBrowser("the keyboard alone plays", async (reader) => {
  await reader.open();
  await reader.press("Enter", "1");
  await reader.sees("#location-name", "The Causeway");
  await reader.press("Control+z", "ArrowUp", "Enter");
  await reader.sees(".caption", "boathook");
  await reader.press("Escape", "ArrowDown", "Enter", "m");
  await reader.sees("#map", "The Causeway (You are here): The Quay, Not yet explored");
  assert.equal((await reader.text("#map li")).split("\n").length, 4);
});
