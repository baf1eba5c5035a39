// A stroke begins at one cell, and is a function to call with each cell that it goes on to.

import { cellIndex, contains, sameCell } from "./board.js";
import { edgeIndex, oriented } from "./walls.js";

/** @import { Board, Cell } from "./board.js" */
/** @import { History } from "./history.js" */
/** @import { Tool } from "./tools.js" */
/** @import { Edge } from "./walls.js" */
/** @typedef {(cell: Cell) => void} Stroke */
/** @typedef {{board: Board, history: History, cell: Cell}} Beginning */

/**
 * @param {Beginning} beginning
 * @param {Tool} tool
 * @param {Edge} edge
 * @returns {Stroke}
 */
export function toolStroke(beginning, tool, edge) {
  switch (tool.kind) {
    case "terrain":
      return paintStroke(beginning, tool.value, tool.brush);
    case "wall":
      return wallStroke(beginning, tool.value, edge);
    case "start":
      return markStroke(beginning, START);
    case "goal":
      return goalStroke(beginning);
    default:
      return () => {};
  }
}

/** Marks are numbered: the start, and then the goals from 0. */
export const START = -1;

/**
 * @param {Beginning} beginning
 * @param {number} mark
 * @returns {Stroke}
 */
export function markStroke({ board, history }, mark) {
  return (cell) => {
    const { start, goals } = board.marks;
    history.mark({ start: mark === START ? cell : start, goals: goals.map((goal, i) => (i === mark ? cell : goal)) });
  };
}

/**
 * Adds a goal, or takes away the one that is there unless it is the last.
 * @param {Beginning} beginning
 * @returns {Stroke}
 */
function goalStroke(beginning) {
  const { start, goals } = beginning.board.marks;
  const others = goals.filter((goal) => !sameCell(goal, beginning.cell));
  const removes = others.length > 0 && others.length < goals.length;
  beginning.history.mark({ start, goals: removes ? others : [...others, beginning.cell] });
  return removes ? () => {} : markStroke(beginning, others.length);
}

/**
 * Paints a terrain, or floor if the stroke begins on that terrain.
 * @param {Beginning} beginning
 * @param {number} terrain
 * @param {number} brush
 * @returns {Stroke}
 */
export function paintStroke({ board, history, cell: last }, terrain, brush, mayErase = true) {
  const floor = board.terrains.findIndex(({ name }) => name === "floor");
  if (mayErase && floor >= 0 && board.cells[cellIndex(board, last)] === terrain) terrain = floor;
  return (cell) => {
    for (const [x, y] of cellsBetween(last, cell)) {
      for (let i = 0; i < brush * brush; i++) {
        /** @type {Cell} */
        const under = [x - (brush >> 1) + (i % brush), y - (brush >> 1) + Math.floor(i / brush)];
        if (contains(board, under)) history.set("cells", cellIndex(board, under), terrain);
      }
    }
    last = cell;
  };
}

/**
 * The cells of a line with no diagonal gap, however fast the pointer moved.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Generator<Cell>}
 */
function* cellsBetween([x, y], to) {
  const [across, down] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
  yield [x, y];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((i + 0.5) * down < (j + 0.5) * across) [i, x] = [i + 1, x + Math.sign(to[0] - x)];
    else [j, y] = [j + 1, y + Math.sign(to[1] - y)];
    yield [x, y];
  }
}

/**
 * Draws a wall along the line of its first edge, or erases if that has such a wall.
 * @param {Beginning} beginning
 * @param {number} kind
 * @param {Edge} first
 * @returns {Stroke}
 */
function wallStroke({ board, history }, kind, first) {
  let wall = oriented(board, first, kind);
  if (board.walls[edgeIndex(board, first)] === wall) wall = 0;
  return ([x, y]) => {
    for (const corner of cellsBetween([first.x, first.y], first.level ? [x, first.y] : [first.x, y])) {
      history.set("walls", edgeIndex(board, { ...first, x: corner[0], y: corner[1] }), wall);
    }
  };
}
