/** @import { Terrain } from "./board.js" */
/** @typedef {number[]} RGB */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** The theme's colours, as #rrggbb. Heat is a list of them. */
export const colors = {
  ink: "", faint: "", halo: "", backdrop: "", path: "", start: "", goal: "", link: "", danger: "",
  timber: "", curtain: "", expanded: "", shadow: "", lamp: "", heat: "",
};

function readTheme() {
  const style = getComputedStyle(document.documentElement);
  Object.assign(colors, Object.fromEntries(Object.keys(colors).map((name) => [name, style.getPropertyValue(`--${name}`).trim()])));
}

readTheme();
darkScheme.addEventListener("change", readTheme);

/**
 * @param {string} hex
 * @returns {RGB}
 */
export const rgb = (hex) => [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16));

/**
 * A terrain has its colour from pictures. In the dark it keeps the hue, and
 * light and dark change places.
 * @param {Terrain} terrain
 * @returns {RGB}
 */
export function terrainColor({ color }) {
  const channels = rgb(color);
  if (!darkScheme.matches) return channels;
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const night = [-7, -1, 11];
  return channels.map((value, i) => Math.max(0, Math.round(42 + (247 - mean) * 0.48 + (value - mean) * 0.8 + night[i])));
}

/**
 * A colour as one element of a Uint32Array over ImageData.
 * @param {RGB} color
 */
export const pixel = (color, alpha = 255) => new Uint32Array(Uint8ClampedArray.of(...color, alpha).buffer)[0];

/** The pixels of the heat map, from cheap to dear. */
export function heatPixels() {
  const stops = colors.heat.split(",").map((hex) => rgb(hex.trim()));
  return Uint32Array.from({ length: 256 }, (_, i) => {
    const at = (i / 256) * (stops.length - 1);
    const [low, high] = stops.slice(Math.floor(at));
    return pixel(low.map((value, channel) => value + (high[channel] - value) * (at % 1)));
  });
}
