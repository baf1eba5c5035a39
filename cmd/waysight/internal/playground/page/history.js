import { byId, onClick } from "./dom.js";

/** @import { Board, Marks, Plane } from "./board.js" */
/** @import { State } from "./state.js" */

/**
 * What to put back to undo a stroke, or the opening of a board.
 * @typedef {{board: Board, marks: Marks, cells: Map<number, number>, walls: Map<number, number>}} Memento
 */

const MOST_STEPS = 200;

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
    this.#showButtons();
  }

  /**
   * @param {Plane} plane
   * @param {number} index
   * @param {number} value
   */
  set(plane, index, value) {
    const bytes = this.#state.board[plane];
    if (bytes[index] === value) return;
    const before = this.#begin()[plane];
    if (!before.has(index)) before.set(index, bytes[index]);
    bytes[index] = value;
    this.#state.changed.emit({ plane, index });
  }

  /** @param {Marks} marks */
  mark(marks) {
    if (JSON.stringify(marks) === JSON.stringify(this.#state.board.marks)) return;
    this.#begin();
    this.#state.board.marks = marks;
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
    this.#past = [...this.#past.slice(1 - MOST_STEPS), this.#stroke];
    this.#future = [];
    this.#stroke = null;
    this.#showButtons();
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
    return (this.#stroke ??= { board, marks: board.marks, cells: new Map(), walls: new Map() });
  }

  /**
   * Restores the last memento of one list. What that changes is recorded like
   * any stroke, and goes on the other list.
   * @param {Memento[]} from
   * @param {Memento[]} to
   */
  #travel(from, to) {
    const memento = from.pop();
    if (!memento) return;
    to.push(this.#begin());
    if (memento.board !== this.#state.board) this.#state.open(memento.board);
    for (const [index, value] of memento.cells) this.set("cells", index, value);
    for (const [index, value] of memento.walls) this.set("walls", index, value);
    this.mark(memento.marks);
    this.#stroke = null;
    this.#showButtons();
    this.#state.edited.emit();
  }

  #showButtons() {
    byId("undo", HTMLButtonElement).disabled = this.#past.length === 0;
    byId("redo", HTMLButtonElement).disabled = this.#future.length === 0;
  }
}
