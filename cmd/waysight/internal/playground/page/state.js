import { Geometry } from "./geometry.js";

/** @import { Board, Cell, Plane } from "./board.js" */
/** @import { Answer } from "./engine.js" */
/** @import { Edge } from "./walls.js" */

/** @template [T=void] */
class Signal {
  /** @type {((value: T) => void)[]} */
  #listeners = [];

  /** @param {(value: T) => void} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} value */
  emit(value) {
    for (const listener of this.#listeners) listener(value);
  }
}

/** What the parts of the page share, and the signals by which they follow it. */
export class State {
  /** @type {Answer | null} */
  answer = null;
  /** @type {Cell | null} */
  cursor = null;
  /** @type {Edge | null} The edge that a wall would be drawn on. */
  edge = null;
  /** The side of the square under the cursor that would be painted. */
  reach = 1;
  /** @type {number | null} While a search is replayed, how many expansions are shown. */
  replayed = null;

  /** This board is about to give way to another. */
  closing = new Signal();
  /** Another board took this one's place. */
  opened = new Signal();
  /** @type {Signal<{plane: Plane, index: number}>} One cell or wall changed. */
  changed = new Signal();
  /** Some cells, walls, links or marks have changed. */
  edited = new Signal();
  /** A stroke that was under way cannot go on. */
  interrupted = new Signal();
  /** A query's settings changed. */
  configured = new Signal();
  answered = new Signal();
  /** The cursor moved to another cell. */
  pointed = new Signal();
  /** Something else calls for drawing again. */
  stirred = new Signal();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.geometry = new Geometry(board);
  }

  /** @param {Board} board */
  open(board) {
    this.closing.emit();
    this.board = board;
    this.geometry = new Geometry(board);
    this.answer = this.cursor = this.edge = this.replayed = null;
    this.opened.emit();
  }

  /** The tab: "path", "field", "view" or "agents". */
  get tab() {
    return String(this.board.settings.op);
  }

  /** The start, and then the goals, as far as the tab has a use for them. */
  get shownMarks() {
    const { start, goals } = this.board.marks;
    return this.tab === "agents" ? [] : [start, ...(this.tab === "view" ? goals.slice(0, 1) : goals)];
  }

  /** @param {Cell | null} cell */
  point(cell) {
    const moved = String(cell) !== String(this.cursor);
    this.cursor = cell;
    (moved ? this.pointed : this.stirred).emit();
  }
}
