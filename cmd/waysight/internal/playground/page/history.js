import { byId, onClick } from "./dom.js";

/** @import { Board, Link, Marks, Plane } from "./board.js" */
/** @import { State } from "./state.js" */

/**
 * What to put back to undo a stroke, or the opening of a board.
 * @typedef {{board: Board, marks: Marks, links: Link[]} & Record<Plane, Map<number, number>>} Memento
 */

const MOST_STEPS = 200;

/** @type {Plane[]} */
const PLANES = ["cells", "walls", "overlay"];

/** Every change to the board goes through here, so that it can be undone. */
export class History {
  #state;
  /** @type {Memento[]} */
  #past = [];
  /** @type {Memento[]} */
  #future = [];
  /** @type {Memento | null} */
  #stroke = null;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    onClick("undo", () => this.undo());
    onClick("redo", () => this.redo());
    state.configured.on(() => this.endStroke()); // which the keyboard may have left open
    this.#showButtons();
  }

  /**
   * @param {Plane} plane
   * @param {number} index
   * @param {number} value
   */
  set(plane, index, value) {
    const bytes = this.#state.board[plane];
    const old = bytes[index] ?? 0;
    if (old === value) return;
    const before = this.#begin()[plane];
    if (!before.has(index)) before.set(index, old);
    bytes[index] = value;
    this.#state.changed.emit({ plane, index });
  }

  /** @param {Marks} marks */
  mark(marks) {
    if (JSON.stringify(marks) === JSON.stringify(this.#state.board.marks)) return;
    this.#begin();
    this.#state.board.marks = marks;
  }

  /** @param {Link[]} links */
  link(links) {
    if (links === this.#state.board.links) return;
    this.#begin();
    this.#state.board.links = links;
  }

  /** @param {Board} board */
  open(board) {
    this.endStroke();
    this.#begin();
    this.#state.open(board);
    this.endStroke();
  }

  /** Makes one step of the changes since the last call. */
  endStroke() {
    if (!this.#stroke) return;
    this.#state.board.drawn ||= this.#stroke.board === this.#state.board;
    this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#stroke];
    this.#future = [];
    this.#stroke = null;
    this.#showButtons();
  }

  /** Takes those changes back instead. */
  cancelStroke() {
    const stroke = this.#stroke;
    this.#stroke = null;
    this.#travel(stroke ? [stroke] : [], []);
  }

  undo() {
    this.endStroke();
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.endStroke();
    this.#travel(this.#future, this.#past);
  }

  #begin() {
    const { board } = this.#state;
    return (this.#stroke ??= { board, marks: board.marks, links: board.links, cells: new Map(), walls: new Map(), overlay: new Map() });
  }

  /**
   * Restores the last memento of one list. What that changes is recorded like
   * any stroke, and goes on the other list.
   * @param {Memento[]} from
   * @param {Memento[]} to
   */
  #travel(from, to) {
    this.#state.interrupted.emit();
    const memento = from.pop();
    if (!memento) return;
    to.push(this.#begin());
    if (memento.board !== this.#state.board) this.#state.open(memento.board);
    for (const plane of PLANES) {
      for (const [index, value] of memento[plane]) this.set(plane, index, value);
    }
    this.mark(memento.marks);
    this.link(memento.links);
    this.#stroke = null;
    this.#showButtons();
    this.#state.edited.emit();
  }

  #showButtons() {
    byId("undo", HTMLButtonElement).disabled = this.#past.length === 0;
    byId("redo", HTMLButtonElement).disabled = this.#future.length === 0;
  }
}
