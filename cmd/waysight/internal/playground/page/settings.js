// The form beside the map. What it holds belongs to the board, and comes and goes with it.

import { byId, make } from "./dom.js";

/** @import { State } from "./state.js" */
/** @typedef {Record<string, string | boolean>} Settings */

const form = byId("settings", HTMLFormElement);

/** The unit's own costs are in inputs named "terrain:mud" and "link:stairs". */
const OWN_COSTS = { terrain: "Terrain costs", link: "Link costs" };
const MOST_LINK_NAMES = 30;

function inputs() {
  return [...form.elements].filter((element) => element instanceof HTMLInputElement || element instanceof HTMLSelectElement);
}

/** @returns {Settings} */
function read(from = inputs()) {
  /** @type {Settings} */
  const settings = {};
  for (const input of from) {
    if (input instanceof HTMLInputElement && input.type === "checkbox") settings[input.name] = input.checked;
    else if (input.type !== "radio" || input.matches(":checked")) settings[input.name] = input.value.trim();
  }
  return settings;
}

/** Returns the settings that the tab shows and that have a value. */
export function shownSettings() {
  return Object.fromEntries(Object.entries(read(inputs().filter((input) => !input.closest("[hidden]")))).filter(([, value]) => value));
}

/** Returns the words that the form has for each input and each search, by its name. */
export function labels() {
  const named = inputs().filter(({ name }) => !name.includes(":")).map((input) => {
    const texts = [...(input.closest("label")?.childNodes ?? [])].filter((node) => node instanceof Text);
    return [input.name, texts.map(({ data }) => data).join("").trim()];
  });
  const options = [...form.querySelectorAll("option")].map(({ value, text }) => [value, text]);
  return { ...Object.fromEntries([...options, ...named]), ...OWN_COSTS };
}

/** @param {Settings} settings */
function write(settings) {
  for (const input of inputs().filter(({ name }) => name in settings)) {
    const value = settings[input.name];
    if (input instanceof HTMLInputElement && ["checkbox", "radio"].includes(input.type)) input.checked = value === true || value === input.value;
    else input.value = String(value);
  }
}

/**
 * Sets the inputs that are named, and leaves the others.
 * @param {Settings} settings
 */
export function changeSettings(settings) {
  write(settings);
  form.dispatchEvent(new Event("input"));
}

/** @param {State} state */
function showOwnCosts({ board }) {
  const input = (/** @type {string} */ kind, /** @type {string} */ name, /** @type {string} */ placeholder) =>
    make("label", {}, name, make("input", { name: `${kind}:${name}`, placeholder }));
  const linkNames = [...new Set(board.links.map(({ name }) => name))].filter(Boolean).slice(0, MOST_LINK_NAMES);
  byId("own-costs", HTMLElement).replaceChildren(
    ...board.terrains.map(({ name, cost, blocked }) => input("terrain", name, blocked ? "blocked" : String(cost))),
    ...linkNames.map((name) => input("link", name, "as linked")),
  );
}

/**
 * Call it before anything else follows the state, as the others read the board's settings.
 * @param {State} state
 */
export function followSettings(state) {
  const keep = () => {
    state.board.settings = read();
    for (const part of document.querySelectorAll("[data-for], [data-squares]")) {
      const fitsTab = part.getAttribute("data-for")?.includes(state.tab) ?? true;
      part.toggleAttribute("hidden", !fitsTab || (state.geometry.hex && part.hasAttribute("data-squares")));
    }
  };
  const restore = () => {
    const { op } = read(); // a map with no settings of its own opens in the same tab
    showOwnCosts(state);
    form.reset();
    write({ op, ...state.board.settings });
    keep();
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const source of [form, byId("tabs", HTMLElement)]) {
    source.addEventListener("input", () => {
      keep();
      state.configured.emit();
    });
  }
  state.opened.on(restore);
  restore();
}
