import { contains, nearestCell } from "./board.js";
import { markStroke, START, toolStroke } from "./strokes.js";
import { currentTool } from "./tools.js";
import { nearestEdge } from "./walls.js";

/** @import { Cell } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */

/** Lets a mouse, pen or finger draw, drag marks, pan and zoom. */
export class Pointer {
  #canvas;
  #state;
  #camera;
  #history;
  /** @type {((point: Cell) => void) | null} What moving does while a button is down. */
  #drag = null;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {State} state
   * @param {Camera} camera
   * @param {History} history
   */
  constructor(canvas, state, camera, history) {
    this.#canvas = canvas;
    this.#state = state;
    this.#camera = camera;
    this.#history = history;
    canvas.addEventListener("pointerdown", (event) => event.isPrimary && this.#press(event));
    canvas.addEventListener("pointermove", (event) => event.isPrimary && this.#move(pointOf(event)));
    canvas.addEventListener("lostpointercapture", (event) => event.isPrimary && this.#release());
    canvas.addEventListener("pointerleave", () => this.#leave());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    state.opened.on(() => (this.#drag = null));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const point = pointOf(event);
    this.#canvas.setPointerCapture(event.pointerId);
    const stroke = event.button === 0 && this.#strokeAt(point);
    this.#drag = stroke ? (to) => this.#draw(stroke, to) : this.#panFrom(point);
    this.#move(point);
  }

  /** @param {Cell} point */
  #strokeAt(point) {
    const { board } = this.#state;
    const [tool, mark, position] = [currentTool(), this.#markAt(point), this.#camera.toBoard(point)];
    const beginning = { board, history: this.#history, cell: nearestCell(board, position) };
    if (tool.kind === "goal" && mark !== null && mark !== START) beginning.cell = board.marks.goals[mark];
    else if (mark !== null) return markStroke(beginning, mark);
    else if (tool.kind === "pan" || !contains(board, position)) return null;
    return toolStroke(beginning, tool, nearestEdge(beginning.cell, position));
  }

  /**
   * @param {(cell: Cell) => void} stroke
   * @param {Cell} point
   */
  #draw(stroke, point) {
    stroke(nearestCell(this.#state.board, this.#camera.toBoard(point)));
    this.#state.edited.emit();
  }

  /**
   * @param {Cell} last
   * @returns {(point: Cell) => void}
   */
  #panFrom(last) {
    return (point) => {
      this.#camera.pan(point[0] - last[0], point[1] - last[1]);
      last = point;
    };
  }

  /** @param {Cell} point */
  #markAt([x, y]) {
    const { start, goals } = this.#state.board.marks;
    const found = [start, ...goals].findIndex((cell) => {
      const centre = this.#camera.centreOf(cell);
      return Math.hypot(centre[0] - x, centre[1] - y) < this.#camera.markSize * 0.38;
    });
    return found < 0 ? null : START + found;
  }

  /** @param {Cell} point */
  #move(point) {
    this.#drag?.(point);
    const state = this.#state;
    const [tool, position] = [currentTool(), this.#camera.toBoard(point)];
    const [cell, inside] = [nearestCell(state.board, position), contains(state.board, position)];
    const grabs = this.#markAt(point) !== null || tool.kind === "pan" || !inside;
    this.#canvas.style.cursor = grabs ? "grab" : "crosshair";
    state.edge = tool.kind === "wall" && !grabs ? nearestEdge(cell, position) : null;
    state.reach = tool.kind === "terrain" && !grabs ? tool.brush : 1;
    if (inside) state.point(cell);
    state.stirred.emit();
  }

  #release() {
    this.#drag = null;
    this.#history.endStroke();
  }

  #leave() {
    this.#state.edge = null;
    this.#state.reach = 0;
    this.#state.stirred.emit();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const rate = event.ctrlKey ? 0.01 : 0.002; // a pinch on a trackpad comes with Ctrl, in small steps
    this.#camera.zoom(Math.exp(-pixels * rate), pointOf(event));
  }
}

/**
 * @param {MouseEvent} event
 * @returns {Cell}
 */
const pointOf = (event) => [event.offsetX, event.offsetY];
