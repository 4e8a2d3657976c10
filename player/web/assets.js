// The engine, the game and its files lie in the page as Base64, and are decoded when they are first needed.
// In a web site, the block of a picture or a sound is empty, and has the address of a file beside the page.
import { all, byId, make } from "./dom.js";

const assetBlocks = new Map(all("script[data-path]").map((block) => [decodeURIComponent(block.dataset.path ?? ""), block]));
/** @type {Map<string, string>} */
const pictureUrls = new Map();

/** @param {HTMLElement} block */
function bytesIn(block) {
  const binary = atob(block.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; ++i) {
    bytes[i] = binary.charCodeAt(i);
  }
  return bytes;
}

/** @param {string} id */
export async function unpack(id) {
  const stream = new Blob([bytesIn(byId(id))]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {string} path */
export function assetBytes(path) {
  const block = assetBlocks.get(path);
  return block && !block.dataset.url ? bytesIn(block) : null;
}

/**
 * Undefined unless the file lies beside the page.
 * @param {string} path
 */
export const assetUrl = (path) => assetBlocks.get(path)?.dataset.url;

/**
 * Null for a file that the game lacks.
 * @param {string} path
 * @param {string} alt
 */
export function picture(path, alt = "") {
  const bytes = pictureUrls.has(path) ? null : assetBytes(path);
  if (bytes) {
    // A browser reads any raster format under this type, and will not take the file for a page or for SVG.
    pictureUrls.set(path, URL.createObjectURL(new Blob([bytes], { type: "image/png" })));
  }
  const src = assetUrl(path) ?? pictureUrls.get(path);
  const image = src ? make("img", { src, alt }) : null;
  image?.addEventListener("error", () => image.remove());
  return image;
}
