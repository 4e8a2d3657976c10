// A game in more than one language.
import assert from "node:assert/strict";
import { join } from "node:path";
import { exported } from "../games.js";
import { inBrowser } from "../harness.js";
import { root } from "../places.js";

inBrowser("a reader chooses a language on the title page, and it is remembered", async (reader) => {
  await reader.open(exported(() => {}, join(root, "templates/mill")));
  await reader.sees("h1", "The Miller's Bell");
  await reader.page.select("select.languages", "de");
  await reader.sees("h1", "Die Glocke des Müllers");
  await reader.reload();
  await reader.sees("h1", "Die Glocke des Müllers");
  assert.equal(await reader.frame.evaluate(() => document.documentElement.lang), "de");
  await reader.click("Neues Spiel");
  await reader.sees("#latest", "Seit drei Nächten");
});

inBrowser("the saves are in the language that the reader has changed to", async (reader) => {
  await reader.open(exported(() => {}, join(root, "templates/mill")));
  await reader.page.select("select.languages", "de");
  await reader.click("Neues Spiel", "Menü", "Spielstände");
  await reader.sees("#saves", "Noch keine Spielstände.");
  await reader.click("Speichern", "Löschen: Der Anger", "Löschen");
  await reader.sees("#saves", "Noch keine Spielstände.");
});
