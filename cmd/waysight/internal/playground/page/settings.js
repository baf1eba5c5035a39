// The form beside the map. Its inputs are named after the keys of a batch
// line, and their text goes to the server as it is, to be checked there.

import { byId, make } from "./dom.js";

/** @import { Query } from "./engine.js" */
/** @import { State } from "./state.js" */
/** @typedef {Record<string, string | boolean>} Settings */

const form = byId("settings", HTMLFormElement);
const TERRAIN = "terrain:";

function inputs() {
  return [...form.elements].filter((element) => element instanceof HTMLInputElement || element instanceof HTMLSelectElement);
}

/** @returns {Settings} */
export function readSettings() {
  /** @type {Settings} */
  const settings = {};
  for (const input of inputs()) {
    if (input instanceof HTMLInputElement && input.type === "checkbox") settings[input.name] = input.checked;
    else if (input.type !== "radio" || input.matches(":checked")) settings[input.name] = input.value.trim();
  }
  return settings;
}

/**
 * Sets the inputs that are named, and leaves the others.
 * @param {Settings} settings
 */
export function writeSettings(settings) {
  for (const input of inputs().filter(({ name }) => name in settings)) {
    const value = settings[input.name];
    if (input instanceof HTMLInputElement && ["checkbox", "radio"].includes(input.type)) input.checked = value === true || value === input.value;
    else input.value = String(value);
  }
  form.dispatchEvent(new Event("input"));
}

/**
 * @param {State} state
 * @returns {Query}
 */
export function currentQuery({ board, cursor }) {
  const settings = readSettings();
  const given = (/** @type {string[]} */ ...names) => Object.fromEntries(names.filter((name) => settings[name]).map((name) => [name, settings[name]]));
  const { start: from, goals: to } = board.marks;
  const costs = Object.entries(settings).filter(([name, cost]) => name.startsWith(TERRAIN) && cost);
  const rules = {
    ...given("moves", "corners", "jump_cost", "turn_cost", "size"),
    terrain: Object.fromEntries(costs.map(([name, cost]) => [name.slice(TERRAIN.length), cost])),
  };
  const requests = {
    path: { op: "path", from, to, ...rules, ...given("algo", "smooth", "nearest") },
    field: { op: "field", ...(settings.direction === "to" ? { to } : { from }), ...rules, ...given("max_cost") },
    view: { op: "view", from: cursor ?? from, ...given("radius"), ...(settings.angle ? given("angle", "facing") : {}) },
  };
  return { request: requests[/** @type {keyof requests} */ (settings.op)], trace: settings.trace === true };
}

/** @param {State} state */
export function followSettings(state) {
  const showSections = () => {
    const { op } = readSettings();
    for (const section of form.querySelectorAll("[data-for]")) {
      section.toggleAttribute("hidden", !section.getAttribute("data-for")?.includes(String(op)));
    }
  };
  const showTerrains = () => {
    const fields = state.board.terrains.map(({ name, cost, blocked }) =>
      make("label", {}, name, make("input", { name: TERRAIN + name, placeholder: blocked ? "blocked" : String(cost) })));
    byId("terrain-costs", HTMLElement).replaceChildren(...fields);
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    showSections();
    state.configured.emit();
  });
  state.opened.on(showTerrains);
  showSections();
  showTerrains();
}
