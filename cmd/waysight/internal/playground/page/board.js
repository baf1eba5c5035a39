/** @import { Settings } from "./settings.js" */
/** @typedef {[x: number, y: number]} Cell */
/** @typedef {[x: number, y: number, width: number, height: number]} Area */
/** @typedef {"cells" | "walls" | "overlay"} Plane */
/** @typedef {{start: Cell, goals: Cell[], areas: Area[]}} Marks Replaced as a whole, never changed. */
/** @typedef {{from: Cell, to: Cell, cost: number, oneWay: boolean, name: string}} Link */
/** @typedef {{name: string, cost: number, blocked: boolean, opaque: boolean, color: string}} Terrain */

/**
 * A map, and all that is asked about it. It has more properties, which only the server reads.
 * @typedef {object} Board
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string} layout
 * @property {Terrain[]} terrains
 * @property {{name: string, top: number, width: number, height: number}[]} floors
 * @property {Link[]} links replaced as a whole, never changed
 * @property {Marks} marks
 * @property {Uint8Array<ArrayBuffer>} cells indexes into terrains, row by row; between floors, of none
 * @property {Uint8Array<ArrayBuffer>} walls see walls.js
 * @property {Record<number, number>} overlay DANGER or AVOID, by a cell's index
 * @property {Settings} settings
 * @property {boolean} drawn whether it was changed in this tab
 */

export const DANGER = 1;
export const AVOID = 2;

/**
 * Fills in what a board from the server, or from an earlier release, lacks.
 * @param {any} board
 * @returns {Board}
 */
export const completed = (board) => ({
  layout: "square", floors: [], links: [], overlay: {}, settings: {}, drawn: false, ...board, marks: { areas: [], ...board.marks },
});

/** @type {(board: Board, cell: Cell) => number} */
export const cellIndex = (board, [x, y]) => y * board.width + x;

/** @type {(board: Board, index: number) => Cell} */
export const cellOfIndex = (board, index) => [index % board.width, Math.floor(index / board.width)];

/** @type {(board: Board, cell: Cell) => Terrain | undefined} There is none off the board, or between floors. */
export const terrainAt = (board, cell) => (inArea([0, 0, board.width, board.height], cell) ? board.terrains[board.cells[cellIndex(board, cell)]] : undefined);

/** @type {(board: Board, cell: Cell) => boolean} */
export const holds = (board, cell) => terrainAt(board, cell) !== undefined;

/** @type {(board: Board, cell: Cell) => Cell} */
export const nearestCell = (board, [x, y]) => [clamp(x, 0, board.width - 1), clamp(y, 0, board.height - 1)];

/** @type {(area: Area, cell: Cell) => boolean} */
export const inArea = ([left, top, width, height], [x, y]) => x >= left && y >= top && x < left + width && y < top + height;

/** @type {(cell: Cell, side: number) => Area} */
export const areaAround = ([x, y], side) => [x - (side >> 1), y - (side >> 1), side, side];

/**
 * @param {Area} area
 * @returns {Generator<Cell>}
 */
export function* cellsOf([left, top, width, height]) {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) yield [x, y];
  }
}

/** @type {(board: Board, kind: number) => Cell[]} */
export const overlaid = (board, kind) => Object.entries(board.overlay).filter(([, value]) => value === kind).map(([index]) => cellOfIndex(board, Number(index)));

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
