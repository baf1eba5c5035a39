// What the tools do. A drag always draws, and a click on the same thing takes it away.

import { areaAround, cellIndex, cellsOf, holds, inArea, nearestCell, sameCell } from "./board.js";
import { along } from "./geometry.js";
import { notify } from "./notices.js";
import { WallStroke } from "./tracing.js";

/** @import { Area, Cell } from "./board.js" */
/** @import { Position } from "./geometry.js" */
/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */
/** @import { Tool } from "./tools.js" */
/** @typedef {{state: State, history: History, position: Position}} Beginning */
/** @typedef {{move: (to: Position) => void, end: () => void}} Stroke */

/** Each is a flag of the command, which a shell must still take. */
const MOST_OVERLAID = 5000;

/**
 * @param {Beginning} beginning
 * @param {Tool} tool
 * @returns {Stroke | undefined}
 */
export function toolStroke(beginning, tool) {
  const floor = beginning.state.board.terrains.findIndex(({ name }) => name === "floor");
  /** @type {Record<string, (() => Stroke) | undefined>} */
  const strokes = {
    terrain: () => paintStroke(beginning, "cells", tool, floor < 0 ? tool.value : floor),
    overlay: () => paintStroke(beginning, "overlay", tool, 0),
    wall: () => new WallStroke(beginning, tool.value),
    start: () => markStroke(beginning, START),
    target: () => markStroke(beginning, 0),
    goal: () => goalStroke(beginning),
    area: () => areaStroke(beginning),
    link: () => linkStroke(beginning),
  };
  return strokes[tool.kind]?.();
}

/**
 * Visits the first cell and each that the stroke goes on to, with no diagonal gap.
 * @param {Beginning} beginning
 * @param {(cell: Cell) => void} visit
 * @param {() => void} [click] is called at the end if the stroke never left its cell
 * @returns {Stroke}
 */
function byCells(beginning, visit, click) {
  const { board, geometry } = beginning.state;
  let [position, last, moved] = [beginning.position, firstCell(beginning), false];
  const enter = (/** @type {Cell} */ cell) => holds(board, cell) && visit(cell);
  enter(last);
  return {
    move(to) {
      for (const point of along(position, to)) {
        const cell = nearestCell(board, geometry.cellAt(point));
        if (sameCell(cell, last)) continue;
        if (!geometry.hex && cell[0] !== last[0] && cell[1] !== last[1]) enter([cell[0], last[1]]);
        enter(cell);
        [last, moved] = [cell, true];
      }
      position = to;
    },
    end: () => moved || click?.(),
  };
}

/** @param {Beginning} beginning */
const firstCell = ({ state, position }) => nearestCell(state.board, state.geometry.cellAt(position));

/** Marks are numbered: the start, and then the goals from 0. */
export const START = -1;

/**
 * @param {Beginning} beginning
 * @param {number} mark a new goal, if there is none of that number
 * @param {() => void} [click]
 */
export function markStroke(beginning, mark, click) {
  const { marks } = beginning.state.board;
  return byCells(beginning, (cell) => {
    beginning.history.mark(mark === START ? { ...marks, start: cell } : { ...marks, goals: marks.goals.toSpliced(mark, 1, cell) });
  }, click);
}

/**
 * Adds a goal or moves one. A click takes it away, unless nothing else is left to go to.
 * @param {Beginning} beginning
 */
function goalStroke(beginning) {
  const { marks } = beginning.state.board;
  const goal = marks.goals.findIndex((cell) => sameCell(cell, firstCell(beginning)));
  if (goal < 0) return markStroke(beginning, marks.goals.length);
  return markStroke(beginning, goal, () => {
    if (marks.goals.length + marks.areas.length > 1) beginning.history.mark({ ...marks, goals: marks.goals.toSpliced(goal, 1) });
  });
}

/** @param {Beginning} beginning */
function areaStroke(beginning) {
  const [{ marks }, first] = [beginning.state.board, firstCell(beginning)];
  const others = marks.areas.filter((area) => !inArea(area, first));
  return byCells(beginning, ([x, y]) => {
    /** @type {Area} */
    const area = [Math.min(x, first[0]), Math.min(y, first[1]), Math.abs(x - first[0]) + 1, Math.abs(y - first[1]) + 1];
    beginning.history.mark({ ...marks, areas: [...marks.areas, area] });
  }, () => {
    if (others.length < marks.areas.length) beginning.history.mark({ ...marks, areas: others });
  });
}

/** @param {Beginning} beginning */
function linkStroke(beginning) {
  const [{ links }, from] = [beginning.state.board, firstCell(beginning)];
  const without = (/** @type {Cell[]} */ ...ends) => links.filter((link) => !ends.every((end) => sameCell(end, link.from) || sameCell(end, link.to)));
  return byCells(beginning, (to) => {
    beginning.history.link(sameCell(from, to) ? links : [...without(from, to), { from, to, cost: 0, oneWay: false, name: "" }]);
  }, () => {
    if (without(from).length < links.length) beginning.history.link(without(from));
  });
}

/**
 * @param {Beginning} beginning
 * @param {"cells" | "overlay"} plane
 * @param {Tool} tool
 * @param {number} blank what erasing leaves
 */
function paintStroke(beginning, plane, { value, brush }, blank) {
  const [{ board }, first] = [beginning.state, firstCell(beginning)];
  let room = plane === "overlay" ? MOST_OVERLAID - Object.values(board.overlay).filter(Boolean).length : Infinity;
  const paint = (/** @type {Cell} */ centre, /** @type {number} */ byte) => {
    for (const cell of cellsOf(areaAround(centre, brush))) {
      const index = cellIndex(board, cell);
      if (holds(board, cell) && (!byte || board[plane][index] || --room >= 0)) beginning.history.set(plane, index, byte);
    }
  };
  const wasThere = board[plane][cellIndex(board, first)] === value;
  const { move, end } = byCells(beginning, (cell) => paint(cell, value), () => wasThere && paint(first, blank));
  const warn = () => notify(`Danger and Avoid can cover ${MOST_OVERLAID} cells. For more, paint a terrain.`);
  return {
    move,
    end() {
      end();
      if (room < 0) queueMicrotask(warn); // after the edit, which takes notices away
    },
  };
}
