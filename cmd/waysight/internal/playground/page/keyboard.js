import { holds, nearestCell, sameCell } from "./board.js";
import { plus } from "./geometry.js";
import { markStroke, START, toolStroke } from "./strokes.js";
import { currentTool } from "./tools.js";

/** @import { Cell } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */
/** @import { Beginning, Stroke } from "./strokes.js" */

export const ZOOM_STEP = 1.5;

/** @type {Record<string, Cell | undefined>} On hexes too, each leads to a neighbour. */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** East, or on flat-topped hexes northeast. */
const FIRST_SIDE = 2;

/** Does by keys, on the focused canvas, what a pointer can. */
export class Keyboard {
  #state;
  #camera;
  #history;
  /** That of the last step, on which Enter draws a wall. */
  #side = FIRST_SIDE;
  /** @type {Stroke | undefined} An area or a link, which follows the cursor from one Enter to the next. */
  #open;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {State} state
   * @param {Camera} camera
   * @param {History} history
   */
  constructor(canvas, state, camera, history) {
    this.#state = state;
    this.#camera = camera;
    this.#history = history;
    canvas.addEventListener("keydown", (event) => this.#run(event, event.ctrlKey || event.metaKey ? undefined : this.#canvasAction(event)));
    document.addEventListener("keydown", (event) => this.#run(event, this.#historyAction(event)));
    canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && this.#show(this.#cursor));
    for (const signal of [state.opened, state.interrupted]) signal.on(() => (this.#open = undefined));
    state.opened.on(() => (this.#side = FIRST_SIDE));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(() => void) | undefined} action
   */
  #run(event, action) {
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** @param {KeyboardEvent} event */
  #historyAction({ target, key, ctrlKey, metaKey, shiftKey }) {
    const typing = target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
    if (typing || !(ctrlKey || metaKey)) return undefined;
    const [undo, redo] = [() => this.#history.undo(), () => this.#history.redo()];
    return { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  }

  /** @param {KeyboardEvent} event */
  #canvasAction({ key, shiftKey, altKey }) {
    const step = STEPS[key];
    if (step) return () => (shiftKey ? this.#drawToward(step) : this.#move(step, altKey ? 10 : 1));
    const zoom = (/** @type {number} */ factor) => () => this.#camera.zoom(factor, this.#camera.centreOf(this.#cursor));
    const place = (/** @type {number} */ mark) => () => this.#state.tab !== "agents" && this.#finish(markStroke(this.#beginning(), mark));
    return {
      enter: () => this.#use(),
      " ": () => this.#use(),
      escape: () => this.#history.cancelStroke(),
      r: () => this.#turn(),
      s: place(START),
      g: place(0),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      0: () => this.#camera.fit(),
    }[key.toLowerCase()];
  }

  get #cursor() {
    return this.#state.cursor ?? this.#state.board.marks.start;
  }

  /** @param {Cell} cell */
  #show(cell) {
    const [state, tool] = [this.#state, currentTool()];
    state.edge = tool.kind === "wall" ? { cell, side: this.#side } : null;
    state.reach = tool.brush;
    state.point(cell);
  }

  #turn() {
    this.#side = (this.#side + 1) % this.#state.geometry.sides.length;
    this.#show(this.#cursor);
  }

  /**
   * @param {Cell} step
   * @param {number} times
   */
  #move(step, times) {
    const { board, geometry } = this.#state;
    this.#side = geometry.sideToward(this.#cursor, geometry.centre(plus(this.#cursor, step)));
    this.#show(nearestCell(board, plus(this.#cursor, step, times)));
    this.#camera.reveal(this.#cursor);
    this.#open?.move(geometry.centre(this.#cursor));
    if (this.#open) this.#state.edited.emit();
  }

  /** @returns {Beginning} It lies toward the side that a wall would be drawn on. */
  #beginning() {
    const { geometry } = this.#state;
    return { state: this.#state, history: this.#history, position: plus(geometry.centre(this.#cursor), geometry.sides[this.#side], 0.25) };
  }

  #begin() {
    return holds(this.#state.board, this.#cursor) ? toolStroke(this.#beginning(), currentTool()) : undefined;
  }

  #use() {
    this.#side = this.#state.edge?.side ?? this.#side; // which the mouse may have chosen
    this.#show(this.#cursor);
    if (this.#open || !["area", "link"].includes(currentTool().kind)) return this.#finish(this.#open ?? this.#begin());
    this.#open = this.#begin();
    this.#state.edited.emit();
  }

  /** @param {Cell} step */
  #drawToward(step) {
    const { kind } = currentTool();
    if (kind === "wall") {
      this.#move(step, 0);
      return this.#use();
    }
    const [from, paints] = [this.#cursor, !this.#open && ["terrain", "overlay"].includes(kind)];
    if (paints) this.#open = this.#begin();
    this.#move(step, 1);
    if (paints) this.#finish(sameCell(from, this.#cursor) ? undefined : this.#open); // never as a click, which could erase
  }

  /** @param {Stroke | undefined} stroke */
  #finish(stroke) {
    stroke?.end();
    this.#open = undefined;
    this.#history.endStroke();
    this.#state.edited.emit();
  }
}
