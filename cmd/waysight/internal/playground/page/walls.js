// A board has two bytes for each corner of its grid, row by row: the wall that
// runs down from it, and the wall that runs right. A byte of 0 is no wall.

/** @import { Board, Cell } from "./board.js" */

/**
 * An edge runs from the corner x,y. It was chosen from the cell before it (to
 * its west or north) or from the cell after it.
 * @typedef {{x: number, y: number, level: boolean, fromBefore: boolean}} Edge
 */

export const HEIGHT = 0x0f;
export const SOLID = 0x10;
export const OPAQUE = 0x20;
export const STOPS_FORWARD = 0x40; // east or south
export const STOPS_BACKWARD = 0x80;
export const STOPS_BOTH = STOPS_FORWARD | STOPS_BACKWARD;

/** @param {number} wall */
export const isOneWay = (wall) => wall !== 0 && (wall & STOPS_BOTH) !== STOPS_BOTH;

/**
 * @param {Board} board
 * @param {Edge} edge
 */
export const edgeIndex = (board, { x, y, level }) => 2 * (y * (board.width + 1) + x) + Number(level);

/**
 * The edge that a step from a cell crosses.
 * @param {Cell} cell
 * @param {Cell} step
 * @returns {Edge}
 */
export const edgeToward = ([x, y], [dx, dy]) => ({ x: x + Math.max(dx, 0), y: y + Math.max(dy, 0), level: dy !== 0, fromBefore: dx + dy > 0 });

/**
 * The edge of a cell that is nearest to a position within it.
 * @param {Cell} cell
 * @param {Cell} position
 */
export function nearestEdge(cell, position) {
  const [dx, dy] = [position[0] - cell[0] - 0.5, position[1] - cell[1] - 0.5];
  return edgeToward(cell, Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy) || 1]);
}

/**
 * Turns a one-way wall so that it lets one leave the cell that the edge was
 * chosen from. On the border it can only stop the step out of the map.
 * @param {Board} board
 * @param {Edge} edge
 * @param {number} wall
 */
export function oriented(board, edge, wall) {
  if (!isOneWay(wall)) return wall;
  const onBorder = edge.level ? edge.y % board.height === 0 : edge.x % board.width === 0;
  return (wall & ~STOPS_BOTH) | (edge.fromBefore === onBorder ? STOPS_FORWARD : STOPS_BACKWARD);
}
