// Everything that the page says in words and figures.

import { cellIndex } from "./board.js";
import { byId, make, onClick } from "./dom.js";

/** @import { Answer } from "./engine.js" */
/** @import { State } from "./state.js" */

const notice = byId("notice", HTMLElement);
const summary = byId("summary", HTMLElement);
const command = byId("command", HTMLElement);

/**
 * Shows a message over the map, or with none takes the last one away.
 * @param {string} text
 */
export function notify(text) {
  byId("notice-text", HTMLElement).textContent = text;
  notice.hidden = text === "";
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {number} value */
const figure = (value, decimals = 3) => value.toLocaleString("en", { maximumFractionDigits: value < 1000 ? decimals : 0 });

/** @param {number} microseconds */
function duration(microseconds) {
  const [value, unit] = microseconds < 1000 ? [microseconds, "µs"] : [microseconds / 1000, "ms"];
  return `${figure(value, value < 10 ? 1 : 0)} ${unit}`;
}

/**
 * @param {Answer} answer
 * @returns {Record<string, string>}
 */
function figuresOf({ path, costs, cells, highest, microseconds }) {
  const Time = duration(microseconds);
  if (path) return { Cost: path.cost === null ? "none" : figure(path.cost), Expanded: figure(path.expanded), Time };
  if (costs) return { "Highest cost": figure(highest, 1), Cells: figure(cells), Time };
  return { "Cells seen": figure(cells), Time };
}

/**
 * Shows an answer, or why there is none.
 * @param {Answer | null} answer
 */
export function showAnswer(answer, problem = "") {
  const figures = Object.entries(answer ? figuresOf(answer) : {});
  byId("figures", HTMLElement).replaceChildren(...figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
  summary.textContent = answer?.summary ?? `${problem[0].toUpperCase()}${problem.slice(1)}.`;
  summary.classList.toggle("wrong", !answer || answer.path?.cost === null);
  // A flag stays on one line with its value.
  const pieces = answer?.command.split(/ (?=--)/) ?? [];
  command.replaceChildren(...pieces.flatMap((piece) => [" ", make("span", {}, piece)]).slice(1));
}

/** @param {State} state */
function describeCursor({ board, cursor, answer }) {
  if (!cursor) return "";
  const index = cellIndex(board, cursor);
  const cost = answer?.costs?.[index] ?? -1;
  return [cursor.join(","), board.terrains[board.cells[index]].name, ...(cost < 0 ? [] : [`cost ${figure(cost)}`])].join(" · ");
}

async function copyCommand() {
  getSelection()?.selectAllChildren(command);
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
  } catch {
    notify("The browser would not copy the command. It is selected: press Ctrl+C.");
  }
}

/** @param {State} state */
export function followWithWords(state) {
  const showTitle = () => {
    const { name, width, height } = state.board;
    byId("map-title", HTMLElement).textContent = `${name} · ${width}×${height}`;
    document.title = `${name} · waysight`;
  };
  const readout = byId("readout", HTMLElement);
  for (const signal of [state.pointed, state.answered, state.opened]) {
    signal.on(() => {
      const text = describeCursor(state);
      if (readout.textContent !== text) readout.textContent = text;
    });
  }
  state.opened.on(showTitle);
  showTitle();
  onClick("copy", copyCommand);
}

onClick("dismiss", () => notify(""));
