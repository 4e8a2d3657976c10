// Web Audio, since iOS ignores the volume of an audio element.
import { assetBytes } from "./assets.js";

/** @type {GainNode | null} */
let loudspeaker = null;
let gain = 1;
/** @type {{path: string, playing: Promise<AudioBufferSourceNode | null>}} */
let music = { path: "", playing: Promise.resolve(null) };

/** @param {number} percent */
export function setVolume(percent) {
  gain = (percent / 100) ** 2;
  if (loudspeaker) {
    loudspeaker.gain.value = gain;
  }
}

/**
 * A missing file, an unknown format or no audio device gives silence, and null.
 * @param {string} path
 */
export async function playSound(path, loop = false) {
  const bytes = assetBytes(path);
  if (!bytes) {
    return null;
  }
  try {
    if (!loudspeaker) {
      loudspeaker = new GainNode(new AudioContext(), { gain });
      loudspeaker.connect(loudspeaker.context.destination);
    }
    const context = /** @type {AudioContext} */ (loudspeaker.context);
    context.resume().catch(() => {});
    const source = new AudioBufferSourceNode(context, { buffer: await context.decodeAudioData(bytes.buffer), loop });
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
