import { clamp } from "./board.js";

/** @import { Cell } from "./board.js" */
/** @import { State } from "./state.js" */

const LARGEST_CELL = 160;

/** Relates positions on the board, in cells, to the canvas, in CSS pixels. */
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

  /** @type {(position: Cell) => Cell} */
  toCanvas = ([x, y]) => [this.left + x * this.scale, this.top + y * this.scale];

  /** @type {(cell: Cell) => Cell} */
  centreOf = ([x, y]) => this.toCanvas([x + 0.5, y + 0.5]);

  /** @type {(point: Cell) => Cell} */
  toBoard = ([x, y]) => [(x - this.left) / this.scale, (y - this.top) / this.scale];

  /** Marks keep a size that can be seen and grabbed, however small the cells are. */
  get markSize() {
    return Math.max(this.scale, 26);
  }

  /** The cells that show, from x0,y0 up to but not including x1,y1. */
  visible() {
    const { width, height } = this.#state.board;
    const [[left, top], [right, bottom]] = [this.toBoard([0, 0]), this.toBoard([this.width, this.height])];
    return {
      x0: clamp(Math.floor(left), 0, width),
      y0: clamp(Math.floor(top), 0, height),
      x1: clamp(Math.ceil(right), 0, width),
      y1: clamp(Math.ceil(bottom), 0, height),
    };
  }

  #fittingScale() {
    const { width, height } = this.#state.board;
    const scale = Math.min(Math.max(this.width - 32, 32) / width, Math.max(this.height - 112, 32) / height, LARGEST_CELL / 2);
    return scale > 8 ? Math.floor(scale) : scale;
  }

  fit() {
    const { width, height } = this.#state.board;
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
    const { width, height } = this.#state.board;
    const least = 40;
    this.left = clamp(this.left + dx, least - width * this.scale, this.width - least);
    this.top = clamp(this.top + dy, least - height * this.scale, this.height - least);
    this.#fitted = false;
    this.#state.stirred.emit();
  }

  /**
   * @param {number} factor
   * @param {Cell} [around] the point of the canvas that stays put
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
