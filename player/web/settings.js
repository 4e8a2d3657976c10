import { assetBytes } from "./assets.js";
import { fitBar } from "./bar.js";
import { all, inputById } from "./dom.js";
import { keepingPlace } from "./scrolling.js";
import { setVolume } from "./sound.js";
import { browserHost } from "./storage.js";

/**
 * Dresses the page in the game's look, and keeps it in step with the reader's settings.
 * @param {GameInfo} game
 */
export function setUpLook(game) {
  const { style } = document.documentElement;
  const [size, volume, contrast] = ["text-size", "volume", "high-contrast"].map(inputById);
  const shades = /** @type {HTMLInputElement[]} */ (all("input[name=shade]"));
  const applyColours = () => {
    const shade = game.shades[shades.find((input) => input.checked)?.value ?? "own"];
    for (const [name, colour] of Object.entries(contrast.checked ? shade.highContrastColours : shade.colours)) {
      style.setProperty(`--${name}`, colour);
    }
    style.colorScheme = shade.isDark ? "dark" : "light";
  };
  const applySize = () =>
    keepingPlace(() => {
      style.setProperty("--scale", String(size.valueAsNumber / 100));
      fitBar();
    });
  const applyVolume = () => setVolume(volume.valueAsNumber);

  size.value = browserHost.getItem(size.id) ?? "100";
  volume.value = browserHost.getItem(volume.id) ?? "80";
  contrast.checked = (browserHost.getItem(contrast.id) ?? String(matchMedia("(prefers-contrast: more)").matches)) === "true";
  (shades.find((input) => input.value === browserHost.getItem("shade")) ?? shades[0]).checked = true;

  /** @type {(input: HTMLInputElement, event: string, apply: () => void) => void} */
  const follow = (input, event, apply) => {
    input.addEventListener(event, () => {
      browserHost.setItem(input.id || input.name, input === contrast ? String(input.checked) : input.value);
      apply();
    });
    apply();
  };
  // The text size waits for the end of a drag, since it moves its own slider.
  follow(size, "change", applySize);
  follow(volume, "input", applyVolume);
  for (const input of [contrast, ...shades]) {
    follow(input, "change", applyColours);
  }

  const font = assetBytes(game.fontFile);
  if (font) {
    document.fonts.add(new FontFace("wend-own-font", font));
  }
  style.setProperty("--story-font", ["wend-own-font", ...game.families].map((name) => CSS.escape(name)).join(", "));
}
