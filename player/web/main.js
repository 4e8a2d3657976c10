/* global createEngine */
import { unpack } from "./assets.js";
import { listenToReader } from "./controls.js";
import { all, byId, messageOf } from "./dom.js";
import { startEngine } from "./engine.js";
import { Player } from "./player.js";
import { setUpLook } from "./settings.js";

async function openBook() {
  const ask = await startEngine(createEngine, await unpack("packed-engine"));
  const book = ask("open", await unpack("packed-game"));
  book.title ||= document.title;
  for (const element of all("[data-word]")) {
    element.textContent = book.words[element.dataset.word ?? ""];
  }
  for (const element of all("[data-label]")) {
    element.setAttribute("aria-label", book.words[element.dataset.label ?? ""]);
  }
  setUpLook(book);
  const player = new Player(ask, book);
  listenToReader(player);
  byId("starting").hidden = true;
  player.showTitlePage();
}

byId("starting").textContent = "…";
openBook().catch((error) => {
  byId("starting").textContent = `The game could not start; a newer browser may help. ${messageOf(error)}`;
});
