// Each cell keeps the walls of the first half of its sides, a byte each, row by
// row. So do the cells just past the border, as far as they are needed. 0 is no wall.

import { holds } from "./board.js";

/** @import { Cell } from "./board.js" */
/** @import { State } from "./state.js" */
/** @typedef {{cell: Cell, side: number}} Edge As it was chosen from one of its two cells. */

export const HEIGHT = 0x0f;
export const SOLID = 0x10;
export const OPAQUE = 0x20;
// The steps into and out of the cell that keeps the wall.
export const STOPS_IN = 0x40;
export const STOPS_OUT = 0x80;
export const STOPS_BOTH = STOPS_IN | STOPS_OUT;

/** @param {number} wall */
export const isOneWay = (wall) => wall !== 0 && (wall & STOPS_BOTH) !== STOPS_BOTH;

/** @param {State} state */
function planeOf({ board, geometry }) {
  const margin = Number(geometry.hex);
  return { kept: geometry.sides.length / 2, margin, columns: board.width + 1 + margin };
}

/**
 * @param {State} state
 * @param {Edge} edge
 */
export function edgeIndex(state, { cell, side }) {
  const { kept, margin, columns } = planeOf(state);
  const [x, y] = side < kept ? cell : state.geometry.neighbor(cell, side);
  return kept * ((y + margin) * columns + x + margin) + (side % kept);
}

/**
 * @param {State} state
 * @param {number} index
 * @returns {Edge}
 */
export function edgeOfIndex(state, index) {
  const { kept, margin, columns } = planeOf(state);
  const keeper = Math.floor(index / kept);
  return { cell: [(keeper % columns) - margin, Math.floor(keeper / columns) - margin], side: index % kept };
}

/** @type {(state: State, edge: Edge) => boolean} */
export const isOnBoard = ({ board, geometry }, { cell, side }) => holds(board, cell) || holds(board, geometry.neighbor(cell, side));

/**
 * Turns a one-way wall so that it lets one leave the cell that the edge was
 * chosen from. On the border it can only stop the step out of the map.
 * @param {State} state
 * @param {Edge} edge
 * @param {number} wall
 */
export function oriented(state, { cell, side }, wall) {
  if (!isOneWay(wall)) return wall;
  const stopsEntry = holds(state.board, state.geometry.neighbor(cell, side));
  return (wall & ~STOPS_BOTH) | (stopsEntry === side < planeOf(state).kept ? STOPS_IN : STOPS_OUT);
}
