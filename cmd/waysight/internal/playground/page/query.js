// Inputs are named after the keys of a batch line, and their text goes to the
// server as it is, to be checked there.

import { AVOID, DANGER, overlaid } from "./board.js";
import { labels, shownSettings } from "./settings.js";

/** @import { Query } from "./engine.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @returns {Query}
 */
export function currentQuery({ board, cursor, tab }) {
  const settings = shownSettings();
  const given = (/** @type {string[]} */ ...names) => Object.fromEntries(names.filter((name) => name in settings).map((name) => [name, settings[name]]));
  const ownCosts = (/** @type {string} */ prefix) =>
    Object.fromEntries(Object.entries(settings).filter(([name]) => name.startsWith(prefix)).map(([name, cost]) => [name.slice(prefix.length), cost]));
  const lists = (/** @type {Record<string, unknown[]>} */ all) => Object.fromEntries(Object.entries(all).filter(([, list]) => list.length > 0));

  const { start: from, goals, areas } = board.marks;
  const rules = { ...given("moves", "corners", "jump_cost", "turn_cost", "size"), terrain: ownCosts("terrain:"), link: ownCosts("link:") };
  const overlay = lists({ avoid: overlaid(board, AVOID), extra: overlaid(board, DANGER).map((cell) => [...cell, Number(settings.danger)]) });
  const requests = {
    path: {
      from, ...lists({ to: goals, to_area: areas }), ...rules, ...overlay,
      ...given("algo", "nearest", "within", "in_sight"), ...(settings.line ? { [String(settings.line)]: true } : {}),
    },
    field: { ...(settings.direction === "to" ? { to: goals } : { from }), ...rules, ...overlay, ...given("max_cost") },
    view: {
      from: (settings.follow && cursor) || from, ...given("radius"),
      ...(settings.angle ? given("angle", "facing") : {}), ...(settings.fire ? { to: goals[0], trace: true } : {}),
    },
    agents: rules,
  };
  const needsGoal = tab === "path" ? areas.length === 0 : settings.direction === "to" || settings.fire === true;
  return {
    request: { op: tab, ...requests[/** @type {keyof requests} */ (tab)] },
    labels: labels(),
    trace: settings.trace === true,
    agents: Number(settings.agents ?? 0),
    problem: needsGoal && goals.length === 0 ? `there is no goal${areas.length > 0 ? ", and only a path can go to an area" : ""}: place one with the ${tab === "view" ? "Target" : "Goals"} tool` : undefined,
  };
}
