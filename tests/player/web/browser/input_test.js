// Keys, taps and the browser's own buttons.
import assert from "node:assert/strict";
import { exported } from "../games.js";
import { inBrowser } from "../harness.js";
import { until } from "../reader.js";

inBrowser("the keyboard alone plays, and Back closes a dialog", async (reader) => {
  await reader.open();
  await reader.press("Enter", "1");
  await reader.sees("#location-name", "The Causeway");
  await reader.press("Control+z", "ArrowUp", "Enter");
  await reader.sees(".caption", "boathook");
  await reader.press("Escape", "ArrowDown", "Enter", "m");
  await reader.sees("#map", "The Causeway (You are here): The Quay, Not yet explored");
  assert.equal((await reader.text("#map li")).split("\n").length, 4);

  await reader.frame.evaluate(() => history.back());
  await until(async () => (await reader.text("dialog")) === "", "the map to close");
  await reader.click("Menu", "Saves", "Save", "Delete: The Causeway");
  await reader.frame.evaluate(() => history.back());
  await until(async () => (await reader.text("dialog h2, #question")) === "Saves", "only the question to close");
  await reader.click("Close");
  await until(() => reader.frame.evaluate(() => history.state === null), "Back to lead out of the game again");
  await reader.sees("#location-name", "The Causeway");
});

inBrowser("a double click or tap takes one choice, but undoes twice", async (reader) => {
  await reader.begin();
  // The choices fill the window, so that the second half lands on one wherever the story has moved them.
  await reader.frame.evaluate(() => {
    const sheet = document.styleSheets[0];
    sheet.insertRule("#choices .choice:first-child { position: fixed; inset: 60px 0 0 }", sheet.cssRules.length);
  });
  const east = await reader.aimAt("East");
  await reader.page.mouse.click(east.x, east.y, { count: 2 });
  assert.equal(await reader.text("#story .chosen"), "East");

  // However slow this machine is, the page finds that no time passes between the taps.
  await reader.frame.evaluate(() => void Object.defineProperty(Event.prototype, "timeStamp", { value: 1e9, configurable: true }));
  await reader.page.touchscreen.tap(east.x + 100, east.y);
  await reader.sees("#location-name", "The Quay");
  await reader.page.touchscreen.tap(east.x + 120, east.y);
  await reader.page.touchscreen.tap(east.x - 100, east.y);
  await reader.sees("#location-name", "The Causeway");
  assert.equal(await reader.text("#story .chosen"), "East\nWest\nEast");

  const undo = await reader.aimAt("Undo");
  await reader.page.mouse.click(undo.x, undo.y, { count: 2 });
  assert.equal(await reader.text("#story .chosen"), "East");
});

inBrowser("a question's box takes the focus, and leaves an input method its keys", async (reader) => {
  await reader.begin(exported((game) => Object.assign(game, { start: "lamp_room" })));
  await reader.click("Sign the log");
  await reader.frame.evaluate(() => {
    // As an input method does, this writes wherever the focus is, with no key for the page to see.
    document.execCommand("insertText", false, "灯台");
    for (const key of ["ArrowDown", "Enter"]) {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, isComposing: true, bubbles: true }));
    }
  });
  assert.doesNotMatch(await reader.text("#story"), /You write/);
  await reader.press("Enter");
  await reader.sees("#story", "You write 灯台 under the date.");

  await reader.click("Light the lamp", "New game", "Menu", "Back to the previous game");
  await reader.sees("#verdict", "You have won");
});
