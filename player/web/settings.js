import { assetBytes } from "./assets.js";
import { inputById } from "./dom.js";
import { setVolume } from "./sound.js";
import { browserHost } from "./storage.js";

/**
 * Dresses the page in the game's look, and keeps it in step with the reader's settings.
 * @param {GameInfo} game
 */
export function setUpLook(game) {
  const { style } = document.documentElement;
  const [size, volume, contrast] = ["text-size", "volume", "high-contrast"].map(inputById);
  const apply = () => {
    for (const [name, colour] of Object.entries(contrast.checked ? game.highContrastColours : game.colours)) {
      style.setProperty(`--${name}`, colour);
    }
    style.setProperty("--scale", String(size.valueAsNumber / 100));
    setVolume(volume.valueAsNumber);
  };
  size.value = browserHost.getItem(size.id) ?? "100";
  volume.value = browserHost.getItem(volume.id) ?? "80";
  contrast.checked = (browserHost.getItem(contrast.id) ?? String(matchMedia("(prefers-contrast: more)").matches)) === "true";
  for (const input of [size, volume, contrast]) {
    // The text size waits for the end of a drag, since it moves its own slider.
    input.addEventListener(input === volume ? "input" : "change", () => {
      browserHost.setItem(input.id, input === contrast ? String(input.checked) : input.value);
      apply();
    });
  }
  apply();

  const font = assetBytes(game.fontFile);
  if (font) {
    document.fonts.add(new FontFace("wend-own-font", font));
  }
  style.setProperty("--story-font", ["wend-own-font", ...game.families].map((name) => CSS.escape(name)).join(", "));
  style.colorScheme = game.isDark ? "dark" : "light";
  document.dir = game.isRightToLeft ? "rtl" : "ltr";
}
