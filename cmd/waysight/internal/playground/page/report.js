// What the page says of the board and the answer, in words and figures.

import { AVOID, cellIndex, DANGER, terrainAt } from "./board.js";
import { byId, make, onClick } from "./dom.js";
import { notify, sentence } from "./notices.js";

/** @import { Answer } from "./engine.js" */
/** @import { State } from "./state.js" */

const summary = byId("summary", HTMLElement);
const command = byId("command", HTMLElement);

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
function figuresOf({ path, costs, cells, highest, shot, agents, ticks, arrivals, microseconds }) {
  const Time = duration(microseconds);
  if (path?.exact && path.length) return { Length: figure(path.length), Expanded: figure(path.expanded), Time };
  if (path) return { Cost: path.cost === null ? "none" : figure(path.cost), Expanded: figure(path.expanded), Time };
  if (costs) return { "Highest cost": figure(highest, 1), Cells: figure(cells), Time };
  if (agents) return { Arrivals: figure(arrivals), Ticks: figure(ticks), Time };
  return { ...(shot ? { Shot: shot.hit ? "stopped" : "clear" } : {}), "Cells seen": figure(cells), Time };
}

/**
 * A screen reader would say the same text again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Answer} answer */
export function showAnswer(answer) {
  const figures = Object.entries(figuresOf(answer));
  byId("figures", HTMLElement).replaceChildren(...figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
  say(summary, answer.summary);
  summary.classList.toggle("wrong", answer.path?.cost === null);
  // A flag stays on one line with its value, unless so many would slow the page.
  const pieces = answer.command.length < 2000 ? answer.command.split(/ (?=--)/) : [answer.command];
  command.replaceChildren(...pieces.flatMap((piece) => [" ", make("span", {}, piece)]).slice(1));
}

/**
 * @param {string} why
 * @param {boolean} wrong
 */
export function showNoAnswer(why, wrong) {
  for (const element of [byId("figures", HTMLElement), command]) element.replaceChildren();
  say(summary, sentence(why));
  summary.classList.toggle("wrong", wrong);
}

/** @param {State} state */
function describeCursor({ board, cursor, answer }) {
  const terrain = cursor && terrainAt(board, cursor);
  if (!cursor || !terrain) return "";
  const [index, [x, y]] = [cellIndex(board, cursor), cursor];
  const [floor, cost] = [board.floors.findLast(({ top }) => top <= y), answer?.costs?.[index] ?? -1];
  const link = board.links.find(({ from, to }) => [from, to].some((end) => cellIndex(board, end) === index));
  return [
    floor ? `${floor.name}:${x},${y - floor.top}` : `${x},${y}`,
    terrain.name,
    { [DANGER]: "danger", [AVOID]: "avoided" }[board.overlay[index]],
    link && (link.name || "link"),
    cost >= 0 && `cost ${figure(cost)}`,
  ].filter(Boolean).join(" · ");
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
  for (const signal of [state.pointed, state.answered, state.opened]) signal.on(() => say(byId("readout", HTMLElement), describeCursor(state)));
  for (const signal of [state.opened, state.edited]) signal.on(() => notify(""));
  state.opened.on(showTitle);
  showTitle();
  onClick("copy", copyCommand);
}
