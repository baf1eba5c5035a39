import { holds } from "./board.js";
import { between, distance } from "./geometry.js";
import { markStroke, START, toolStroke } from "./strokes.js";
import { currentTool } from "./tools.js";
import { nearestEdge } from "./tracing.js";
import { isOnBoard } from "./walls.js";

/** @import { Camera } from "./camera.js" */
/** @import { Position } from "./geometry.js" */
/** @import { History } from "./history.js" */
/** @import { State } from "./state.js" */
/** @import { Stroke } from "./strokes.js" */

/** Lets a mouse, pen or fingers draw, drag marks, pan and zoom. */
export class Pointer {
  #canvas;
  #state;
  #camera;
  #history;
  /** @type {Map<number, Position>} Where on the canvas each pointer that is down is. With no stroke, they move the camera. */
  #down = new Map();
  /** @type {Stroke | undefined} */
  #stroke;
  /** A cell's size for each pixel between two fingers, as they came down. */
  #pinch = 0;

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
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#release(event));
    canvas.addEventListener("pointercancel", ({ pointerId }) => this.#down.delete(pointerId) && this.#cancel());
    canvas.addEventListener("pointerleave", ({ pointerType }) => this.#leave(pointerType));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    for (const signal of [state.opened, state.interrupted]) signal.on(() => (this.#stroke = undefined));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#canvas.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, pointOf(event));
    const [first, second] = this.#down.values();
    if (second) {
      this.#pinch = this.#camera.scale / Math.max(1, distance(first, second));
      return this.#cancel(); // the first finger was not drawing after all
    }
    this.#history.endStroke();
    this.#state.interrupted.emit();
    if (event.button === 0) this.#stroke = this.#strokeAt(pointOf(event));
    if (this.#stroke) this.#state.edited.emit();
    this.#hover(pointOf(event));
  }

  /** @param {Position} point */
  #strokeAt(point) {
    const [state, tool, mark] = [this.#state, currentTool(), this.#markAt(point)];
    const beginning = { state, history: this.#history, position: this.#camera.toBoard(point) };
    if (mark === undefined) return this.#reaches(beginning.position) ? toolStroke(beginning, tool) : undefined;
    const { start, goals } = state.board.marks;
    beginning.position = state.geometry.centre(mark === START ? start : goals[mark]);
    return tool.kind === "goal" && mark !== START ? toolStroke(beginning, tool) : markStroke(beginning, mark);
  }

  /**
   * Whether the tool works at a position. A wall on the border can be begun from just outside.
   * @param {Position} position
   */
  #reaches(position) {
    const [state, edge] = [this.#state, nearestEdge(this.#state, position)];
    return holds(state.board, edge.cell) || (currentTool().kind === "wall" && isOnBoard(state, edge) && distance(position, state.geometry.centre(edge.cell)) > 0.3);
  }

  /** @param {Position} point */
  #markAt(point) {
    const found = this.#state.shownMarks.findIndex((cell) => distance(this.#camera.centreOf(cell), point) < this.#camera.markSize * 0.38);
    return found < 0 ? undefined : START + found;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [point, before] = [pointOf(event), [...this.#down.values()]];
    if (this.#down.has(event.pointerId)) this.#down.set(event.pointerId, point);
    if (this.#stroke) {
      this.#stroke.move(this.#camera.toBoard(point));
      this.#state.edited.emit();
    } else if (before.length > 0) {
      this.#grip(before, [...this.#down.values()]);
    }
    if (before.length < 2) this.#hover(point);
  }

  /**
   * Keeps the board under one or two pointers as they move.
   * @param {Position[]} before
   * @param {Position[]} after
   */
  #grip([a, b = a], [c, d = c]) {
    const [from, to] = [between(a, b, 0.5), between(c, d, 0.5)];
    if (c !== d) this.#camera.zoom((this.#pinch * distance(c, d)) / this.#camera.scale, from);
    this.#camera.pan(to[0] - from[0], to[1] - from[1]);
  }

  /** @param {Position} point */
  #hover(point) {
    const [state, tool, position] = [this.#state, currentTool(), this.#camera.toBoard(point)];
    const cell = state.geometry.cellAt(position);
    const inside = holds(state.board, cell);
    const grabs = this.#markAt(point) !== undefined || tool.kind === "pan" || !this.#reaches(position);
    this.#canvas.style.cursor = grabs ? "grab" : "crosshair";
    state.edge = tool.kind === "wall" && !grabs && !this.#stroke ? nearestEdge(state, position) : null;
    state.reach = grabs ? 1 : tool.brush;
    state.point(inside ? cell : null);
  }

  /** @param {PointerEvent} event */
  #release({ pointerId }) {
    this.#down.delete(pointerId);
    if (!this.#stroke) return;
    this.#stroke.end();
    this.#stroke = undefined;
    this.#history.endStroke();
    this.#state.edited.emit();
  }

  #cancel() {
    this.#history.cancelStroke();
    this.#leave("");
  }

  /** @param {string} pointerType */
  #leave(pointerType) {
    this.#state.edge = null;
    this.#state.reach = 1;
    this.#state.point(pointerType === "touch" ? this.#state.cursor : null); // a tap is how a finger points
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    const rate = event.ctrlKey ? 0.01 : 0.002; // a pinch on a trackpad comes with Ctrl, in small steps
    this.#camera.zoom(Math.exp(-pixels * rate), pointOf(event));
  }
}

/** @type {(event: MouseEvent) => Position} */
const pointOf = (event) => [event.offsetX, event.offsetY];
