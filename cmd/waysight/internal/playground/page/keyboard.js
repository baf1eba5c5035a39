import { nearestCell } from "./board.js";
import { markStroke, paintStroke, START, toolStroke } from "./strokes.js";
import { currentTool } from "./tools.js";
import { edgeToward } from "./walls.js";

/** @import { Cell } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */
/** @import { Beginning, Stroke } from "./strokes.js" */

export const ZOOM_STEP = 1.5;

/** @type {Record<string, Cell | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Does by keys, on the focused canvas, what a pointer can. */
export class Keyboard {
  #state;
  #camera;
  #history;
  /** @type {Cell} The last step, and so the side that Enter draws a wall on. */
  #heading = [1, 0];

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
    const use = () => this.#apply((from) => toolStroke(from, currentTool(), edgeToward(from.cell, this.#heading)));
    const zoom = (/** @type {number} */ factor) => () => this.#camera.zoom(factor, this.#camera.centreOf(this.#cursor));
    return {
      enter: use,
      " ": use,
      s: () => this.#apply((from) => markStroke(from, START)),
      g: () => this.#apply((from) => markStroke(from, from.board.marks.goals.length - 1)),
      "+": zoom(ZOOM_STEP),
      "=": zoom(ZOOM_STEP),
      "-": zoom(1 / ZOOM_STEP),
      0: () => this.#camera.fit(),
    }[key.toLowerCase()];
  }

  get #cursor() {
    return this.#state.cursor ?? this.#state.board.marks.start;
  }

  /**
   * @param {Cell} step
   * @param {number} times
   */
  #move(step, times) {
    const [state, tool, [x, y]] = [this.#state, currentTool(), this.#cursor];
    const cell = nearestCell(state.board, [x + step[0] * times, y + step[1] * times]);
    this.#heading = step;
    state.edge = null;
    state.reach = tool.kind === "terrain" ? tool.brush : 1;
    state.point(cell);
    state.stirred.emit();
    this.#camera.reveal(cell);
  }

  /** @param {Cell} step */
  #drawToward(step) {
    const tool = currentTool();
    this.#move(step, tool.kind === "wall" ? 0 : 1);
    if (tool.kind === "wall") this.#apply((from) => toolStroke(from, tool, edgeToward(from.cell, step)));
    if (tool.kind === "terrain") this.#apply((from) => paintStroke(from, tool.value, tool.brush, false));
  }

  /** @param {(beginning: Beginning) => Stroke} begin */
  #apply(begin) {
    begin({ board: this.#state.board, history: this.#history, cell: this.#cursor })(this.#cursor);
    this.#history.endStroke();
    this.#state.edited.emit();
  }
}
