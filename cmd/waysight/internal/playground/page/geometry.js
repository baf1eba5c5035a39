// The shape of cells. A position is measured in the distance between two
// neighbours' centres, from the board's top left.

/** @import { Board, Cell } from "./board.js" */
/** @typedef {[x: number, y: number]} Position */

/** From a hexagon's centre to a corner. */
const RADIUS = 1 / Math.sqrt(3);

/** @type {(angle: number, length: number) => Position} */
const polar = (angle, length) => [length * Math.cos(angle), length * Math.sin(angle)];

/** @type {(a: Position, b: Position, times?: number) => Position} */
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times];

/** @type {(a: Position, b: Position, part: number) => Position} */
export const between = (a, b, part) => plus(a, plus(b, a, -1), part);

/** @type {(a: Position, b: Position) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

/** @type {(a: Position, b: Position) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Positions close together along a line, so that nothing is skipped however fast the pointer moved.
 * @param {Position} from
 * @param {Position} to
 */
export function* along(from, to) {
  const steps = Math.max(1, Math.ceil(distance(from, to) * 8));
  for (let i = 1; i <= steps; i++) yield between(from, to, i / steps);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
export const least = (items, measure) => items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

export class Geometry {
  #flat;
  #shiftedParity;

  /** @param {Board} board */
  constructor({ layout, width, height }) {
    this.hex = layout !== "square";
    this.#flat = layout.endsWith("-q");
    this.#shiftedParity = Number(layout.includes("odd"));
    const count = this.hex ? 6 : 4;
    const [first, turn] = [Math.PI * (this.hex ? (this.#flat ? 7 : 8) / 6 : 1), (2 * Math.PI) / count];
    /** The way to each neighbour, clockwise from the west or northwest. A side is an index here. */
    this.sides = Array.from({ length: count }, (_, side) => polar(first + side * turn, 1));
    /** The way to the corner where each side begins. */
    this.corners = this.sides.map((_, side) => polar(first + (side - 0.5) * turn, 0.5 / Math.cos(turn / 2)));
    /** From one column, and one row, to the next. */
    this.pitch = this.#flip([1, this.hex ? 1.5 * RADIUS : 1]);
    const [spareX, spareY] = this.#flip(this.hex ? [0.5, RADIUS / 2] : [0, 0]);
    /** @type {Position} The board's size. */
    this.extent = [width * this.pitch[0] + spareX, height * this.pitch[1] + spareY];
    /** @type {Position} Where the board would begin if its cells were rectangles in line. */
    this.inset = [spareX / 2, spareY / 2];
  }

  /**
   * Flat-topped hexes are pointy ones with x and y swapped.
   * @param {Position} pair
   * @returns {Position}
   */
  #flip([x, y]) {
    return this.#flat ? [y, x] : [x, y];
  }

  /** @param {number} row */
  #shift(row) {
    return (row & 1) === this.#shiftedParity ? 0.5 : 0;
  }

  /**
   * @param {Cell} cell
   * @returns {Position}
   */
  centre(cell) {
    const [column, row] = this.#flip(cell);
    return this.hex ? this.#flip([column + 0.5 + this.#shift(row), RADIUS * (1 + 1.5 * row)]) : [column + 0.5, row + 0.5];
  }

  /**
   * @param {Position} position
   * @returns {Cell} It may be off the board.
   */
  cellAt(position) {
    const [x, y] = this.#flip(position);
    if (!this.hex) return [Math.floor(x), Math.floor(y)];
    const above = Math.floor((y / RADIUS - 1) / 1.5);
    const candidates = [above, above + 1].map((row) => this.#flip([Math.floor(x - this.#shift(row)), row]));
    return least(candidates, (cell) => distance(this.centre(cell), position));
  }

  /**
   * @param {Cell} cell
   * @param {number} side
   */
  neighbor(cell, side) {
    return this.cellAt(plus(this.centre(cell), this.sides[side]));
  }

  /**
   * The two ends of a side, clockwise.
   * @param {Cell} cell
   * @param {number} side
   */
  ends(cell, side) {
    return [side, (side + 1) % this.sides.length].map((corner) => plus(this.centre(cell), this.corners[corner]));
  }

  /**
   * The side of a cell that faces a position.
   * @param {Cell} cell
   * @param {Position} position
   */
  sideToward(cell, position) {
    return least([...this.sides.keys()], (side) => distance(plus(this.centre(cell), this.sides[side]), position));
  }
}
