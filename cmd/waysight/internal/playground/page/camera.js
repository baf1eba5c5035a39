import { cellsOf, clamp } from "./board.js";
import { plus } from "./geometry.js";

/** @import { Area, Cell } from "./board.js" */
/** @import { Position } from "./geometry.js" */
/** @import { State } from "./state.js" */

const LARGEST_CELL = 160;
/** Smaller hexagons are drawn as rectangles, which is much quicker. */
const HEX_SCALE = 9;

/** Relates positions on the board to the canvas, in CSS pixels. */
export class Camera {
  /** The size of a cell. */
  scale = 1;
  /** Where the board's top left corner is. */
  left = 0;
  top = 0;
  /** Until it is moved, the camera shows the whole board at any size of window. */
  #fitted = true;
  #canvas;
  #state;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {State} state
   */
  constructor(canvas, state) {
    this.#canvas = canvas;
    this.#state = state;
    state.opened.on(() => this.fit());
    new ResizeObserver(() => (this.#fitted ? this.fit() : this.pan(0, 0))).observe(canvas);
  }

  get width() {
    return this.#canvas.clientWidth;
  }

  get height() {
    return this.#canvas.clientHeight;
  }

  /** @type {(position: Position) => Position} */
  toCanvas = ([x, y]) => [this.left + x * this.scale, this.top + y * this.scale];

  /** @type {(cell: Cell) => Position} */
  centreOf = (cell) => this.toCanvas(this.#state.geometry.centre(cell));

  /** @type {(point: Position) => Position} */
  toBoard = ([x, y]) => [(x - this.left) / this.scale, (y - this.top) / this.scale];

  /** Marks keep a size that can be seen and grabbed, however small the cells are. */
  get markSize() {
    return Math.max(this.scale, 26);
  }

  get showsHexes() {
    return this.#state.geometry.hex && this.scale >= HEX_SCALE;
  }

  /**
   * The part of an area that shows, and a cell more all round.
   * @param {Area} area
   * @returns {Area}
   */
  visible([x, y, width, height] = [0, 0, this.#state.board.width, this.#state.board.height]) {
    const cellAt = (/** @type {Position} */ point) => this.#state.geometry.cellAt(this.toBoard(point));
    const [[left, top], [right, bottom]] = [plus(cellAt([0, 0]), [-1, -1]), plus(cellAt([this.width, this.height]), [2, 2])];
    const [[x0, x1], [y0, y1]] = [[left, right].map((v) => clamp(v, x, x + width)), [top, bottom].map((v) => clamp(v, y, y + height))];
    return [x0, y0, x1 - x0, y1 - y0];
  }

  /**
   * The rectangle of the canvas that an area fills, or on hexes nearly so.
   * @param {Area} area
   * @returns {Area}
   */
  boxOf([x, y, width, height]) {
    const { pitch: [across, down], inset } = this.#state.geometry;
    return [...this.toCanvas(plus(inset, [x * across, y * down])), width * across * this.scale, height * down * this.scale];
  }

  /** @param {Area} area */
  shapeOf(area, shape = new Path2D()) {
    if (!this.showsHexes) shape.rect(...this.boxOf(area));
    for (const cell of this.showsHexes ? cellsOf(area) : []) this.addHexagon(shape, cell);
    return shape;
  }

  /** @param {Cell[]} cells */
  shapeOfCells(cells) {
    return cells.reduce((shape, [x, y]) => this.shapeOf([x, y, 1, 1], shape), new Path2D());
  }

  /**
   * @param {Path2D} shape
   * @param {Cell} cell
   */
  addHexagon(shape, cell) {
    const [centre, { corners }] = [this.centreOf(cell), this.#state.geometry];
    shape.moveTo(...plus(centre, corners[5], this.scale));
    for (const corner of corners) shape.lineTo(...plus(centre, corner, this.scale));
  }

  #fittingScale() {
    const [width, height] = this.#state.geometry.extent;
    const scale = Math.min(Math.max(this.width - 32, 32) / width, Math.max(this.height - 112, 32) / height, LARGEST_CELL / 2);
    return scale > 8 ? Math.floor(scale) : scale;
  }

  fit() {
    const [width, height] = this.#state.geometry.extent;
    this.scale = this.#fittingScale();
    this.left = Math.round((this.width - width * this.scale) / 2);
    this.top = Math.round((this.height - height * this.scale) / 2);
    this.#fitted = true;
    this.#state.stirred.emit();
  }

  /**
   * Moves the board, but never out of sight.
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    const [width, height] = this.#state.geometry.extent;
    const least = 40;
    this.left = clamp(this.left + dx, least - width * this.scale, this.width - least);
    this.top = clamp(this.top + dy, least - height * this.scale, this.height - least);
    this.#fitted = false;
    this.#state.stirred.emit();
  }

  /**
   * @param {number} factor
   * @param {Position} [around] the point of the canvas that stays put
   */
  zoom(factor, around = [this.width / 2, this.height / 2]) {
    const fixed = this.toBoard(around);
    this.scale = clamp(this.scale * factor, this.#fittingScale() / 2, LARGEST_CELL);
    const [x, y] = this.toCanvas(fixed);
    this.pan(around[0] - x, around[1] - y);
  }

  /** @param {Cell} cell */
  reveal(cell) {
    const [x, y] = this.centreOf(cell);
    const margin = this.scale / 2 + 12;
    const [dx, dy] = [clamp(x, margin, this.width - margin) - x, clamp(y, margin, this.height - margin) - y];
    if (dx || dy) this.pan(dx, dy);
  }
}
