/* global createEngine */
import { showTitleWords } from "./about.js";
import { unpack } from "./assets.js";
import { listenToReader } from "./controls.js";
import { all, byId, messageOf } from "./dom.js";
import { startEngine } from "./engine.js";
import { offerOfflinePlay } from "./offline.js";
import { Player } from "./player.js";
import { setUpLook } from "./settings.js";
import { browserHost } from "./storage.js";

async function openGame() {
  const ask = await startEngine(createEngine, await unpack("packed-engine"), browserHost);
  const game = ask("open", await unpack("packed-game"));
  game.title ||= document.title;
  for (const element of all("[data-word], [data-action]")) {
    element.textContent = game.words[element.dataset.word ?? element.dataset.action ?? ""];
  }
  for (const element of all("[data-label]")) {
    element.setAttribute("aria-label", game.words[element.dataset.label ?? ""]);
  }
  setUpLook(game);
  showTitleWords(game);
  offerOfflinePlay(game);
  const player = new Player(ask, game);
  listenToReader(player);
  byId("starting").hidden = true;
  player.showTitlePage();
}

// Until the engine runs, these are the only words that the page has.
const cannotStart = byId("starting").innerText;
byId("starting").textContent = "…";
openGame().catch((error) => {
  byId("starting").textContent = `${cannotStart}\n${messageOf(error)}`;
});
