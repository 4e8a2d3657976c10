/* global createEngine */
import { rewordTitlePage, showTitleWords } from "./about.js";
import { unpack } from "./assets.js";
import { listenToReader } from "./controls.js";
import { byId, messageOf } from "./dom.js";
import { startEngine } from "./engine.js";
import { offerLanguages, showWords } from "./languages.js";
import { offerOfflinePlay } from "./offline.js";
import { Player } from "./player.js";
import { setUpLook } from "./settings.js";
import { browserHost } from "./storage.js";

async function openGame() {
  const ask = await startEngine(createEngine, await unpack("packed-engine"), browserHost);
  const game = ask("open", await unpack("packed-game"));
  game.title ||= document.title;
  showWords(game);
  setUpLook(game);
  showTitleWords(game);
  offerOfflinePlay(ask, game);
  const player = new Player(ask, game);
  listenToReader(player);
  offerLanguages(ask, game, () => {
    rewordTitlePage(game);
    player.showLanguage();
  });
  byId("starting").hidden = true;
  player.showTitlePage();
}

// Until the engine runs, these are the only words that the page has.
const cannotStart = byId("starting").innerText;
byId("starting").textContent = "…";
openGame().catch((error) => {
  byId("starting").textContent = `${cannotStart}\n${messageOf(error)}`;
});
