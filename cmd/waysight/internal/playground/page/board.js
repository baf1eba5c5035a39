/** @typedef {[x: number, y: number]} Cell */
/** @typedef {"cells" | "walls"} Plane */
/** @typedef {{start: Cell, goals: Cell[]}} Marks Replaced as a whole, never changed. */
/** @typedef {{name: string, cost: number, blocked: boolean, opaque: boolean, color: string}} Terrain */

/**
 * A map. It has more properties, which only the server reads.
 * @typedef {object} Board
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {Terrain[]} terrains
 * @property {Marks} marks
 * @property {string[]} notes what the file's reader had to say
 * @property {Uint8Array<ArrayBuffer>} cells indexes into terrains, row by row
 * @property {Uint8Array<ArrayBuffer>} walls see walls.js
 */

/**
 * @param {Board} board
 * @param {Cell} cell
 */
export const contains = (board, [x, y]) => x >= 0 && y >= 0 && x < board.width && y < board.height;

/**
 * The board's cell that is nearest to a position.
 * @param {Board} board
 * @param {Cell} position
 * @returns {Cell}
 */
export const nearestCell = (board, [x, y]) => [clamp(Math.floor(x), 0, board.width - 1), clamp(Math.floor(y), 0, board.height - 1)];

/**
 * @param {Board} board
 * @param {Cell} cell
 */
export const cellIndex = (board, [x, y]) => y * board.width + x;

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
