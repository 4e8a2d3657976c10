// Web Audio, since iOS ignores the volume of an audio element.
import { assetBytes, assetUrl } from "./assets.js";

/** @type {GainNode | null} */
let loudspeaker = null;
let gain = 1;
/** @type {Set<HTMLAudioElement>} */
const playingElements = new Set();
/** @type {{path: string, playing: Promise<{stop(): void} | null>}} */
let music = { path: "", playing: Promise.resolve(null) };

/** @param {number} percent */
export function setVolume(percent) {
  gain = (percent / 100) ** 2;
  if (loudspeaker) {
    loudspeaker.gain.value = gain;
  }
  for (const element of playingElements) {
    element.volume = gain;
  }
}

/**
 * From a disk or a sandboxed frame, a page may play a file that lies beside it, but may not read it.
 * @param {string} url
 * @param {boolean} loop
 */
function playByElement(url, loop) {
  const element = Object.assign(new Audio(url), { loop, volume: gain });
  const stop = () => {
    element.pause();
    playingElements.delete(element);
  };
  playingElements.add(element);
  element.addEventListener("ended", stop);
  element.play().catch(stop);
  return { stop };
}

/**
 * A missing file, an unknown format or no audio device gives silence, and null.
 * @param {string} path
 */
export async function playSound(path, loop = false) {
  const [bytes, url] = [assetBytes(path), assetUrl(path)];
  if (url && !/^https?:/.test(self.origin)) {
    return playByElement(url, loop);
  }
  if (!bytes && !url) {
    return null;
  }
  try {
    if (!loudspeaker) {
      loudspeaker = new GainNode(new AudioContext(), { gain });
      loudspeaker.connect(loudspeaker.context.destination);
    }
    const context = /** @type {AudioContext} */ (loudspeaker.context);
    context.resume().catch(() => {});
    const encoded = bytes?.buffer ?? (await (await fetch(url ?? "")).arrayBuffer());
    const source = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(encoded), loop });
    source.connect(loudspeaker);
    source.start();
    return source;
  } catch {
    return null;
  }
}

/** @param {string} path Empty for silence. */
export function playMusic(path) {
  if (path !== music.path) {
    music.playing.then((source) => source?.stop());
    music = { path, playing: playSound(path, true) };
  }
}
