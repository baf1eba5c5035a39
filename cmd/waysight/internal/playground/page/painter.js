import { colors, darkScheme } from "./colors.js";
import { contextOf } from "./dom.js";
import { Layers } from "./layers.js";
import { addArrow, drawGoal, drawPath, drawPattern, drawStart, drawViewer, drawWalls, drawWaypoint, stroke } from "./shapes.js";

/** @import { Cell } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { State } from "./state.js" */

// The least sizes of a cell at which more is drawn.
const WALL_SCALE = 5;
const GRID_SCALE = 9;
const DETAIL_SCALE = 12;

/** Draws the state on the canvas, at most once a frame. */
export class Painter {
  #state;
  #camera;
  #context;
  #layers;
  #due = false;
  #tintIsStale = true;
  #tinted = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {State} state
   * @param {Camera} camera
   */
  constructor(canvas, state, camera) {
    this.#state = state;
    this.#camera = camera;
    this.#context = contextOf(canvas);
    this.#layers = new Layers(state.board);
    const retint = () => {
      this.#tintIsStale = true;
      this.#schedule();
    };
    const rebuild = () => {
      this.#layers = new Layers(state.board);
      retint();
    };
    state.opened.on(rebuild);
    darkScheme.addEventListener("change", rebuild);
    state.answered.on(retint);
    state.changed.on(({ plane, index }) => this.#layers.update(plane, index));
    for (const signal of [state.edited, state.pointed, state.stirred]) signal.on(() => this.#schedule());
  }

  #schedule() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #draw() {
    const [context, camera, { answer, replayed }] = [this.#context, this.#camera, this.#state];
    this.#clear();
    if (this.#tintIsStale) this.#tinted = this.#layers.showAnswer(answer, replayed);
    this.#tintIsStale = false;
    this.#layers.ground.draw(context, camera);
    if (camera.scale >= DETAIL_SCALE) this.#drawPatterns();
    if (this.#tinted) this.#layers.tint.draw(context, camera);
    if (camera.scale < WALL_SCALE && answer?.expansions) this.#drawFewExpansions(answer.expansions);
    this.#drawGrid();
    if (camera.scale >= DETAIL_SCALE && answer?.next) this.#drawArrows(answer.next);
    if (camera.scale >= WALL_SCALE) this.#drawWalls();
    else this.#layers.walls?.draw(context, camera);
    this.#drawCursor();
    if (replayed === null) this.#drawPath();
    this.#drawMarks();
  }

  #clear() {
    const { canvas } = this.#context;
    const [width, height] = [this.#camera.width, this.#camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    this.#context.scale(devicePixelRatio, devicePixelRatio);
  }

  /** @param {(cell: Cell, index: number) => void} visit */
  #eachVisibleCell(visit) {
    const { x0, y0, x1, y1 } = this.#camera.visible();
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) visit([x, y], y * this.#state.board.width + x);
    }
  }

  #drawPatterns() {
    const { terrains, cells } = this.#state.board;
    const centres = terrains.map(() => /** @type {Cell[]} */ ([]));
    this.#eachVisibleCell((cell, index) => centres[cells[index]].push(this.#camera.centreOf(cell)));
    terrains.forEach((terrain, i) => drawPattern(this.#context, terrain, centres[i], this.#camera.scale));
  }

  /**
   * Jump points are scattered, and as tinted cells would be too small to see.
   * @param {Uint32Array} expansions
   */
  #drawFewExpansions(expansions) {
    const { board, replayed } = this.#state;
    if (expansions.length > board.cells.length / 50) return;
    this.#context.fillStyle = colors.expanded;
    for (const index of expansions.subarray(0, replayed ?? expansions.length)) {
      const [x, y] = this.#camera.centreOf([index % board.width, Math.floor(index / board.width)]);
      this.#context.fillRect(x - 2, y - 2, 4, 4);
    }
  }

  /** Draws the lines between cells, or if they are too small, only the border. */
  #drawGrid() {
    const { x0, y0, x1, y1 } = this.#camera.visible();
    const [[left, top], [right, bottom]] = [this.#camera.toCanvas([x0, y0]), this.#camera.toCanvas([x1, y1])];
    const context = this.#context;
    if (this.#camera.scale >= GRID_SCALE) {
      context.fillStyle = `${colors.ink}12`;
      for (let x = left + this.#camera.scale; x < right - 1; x += this.#camera.scale) context.fillRect(Math.round(x), top, 1, bottom - top);
      for (let y = top + this.#camera.scale; y < bottom - 1; y += this.#camera.scale) context.fillRect(left, Math.round(y), right - left, 1);
    }
    Object.assign(context, { strokeStyle: `${colors.ink}38`, lineWidth: 1 });
    context.strokeRect(left - 0.5, top - 0.5, right - left + 1, bottom - top + 1);
  }

  /** @param {Uint8Array} next */
  #drawArrows(next) {
    const STAY = 4;
    const arrows = new Path2D();
    this.#eachVisibleCell((cell, index) => {
      const step = next[index];
      if (step !== STAY) addArrow(arrows, this.#camera.centreOf(cell), [(step % 3) - 1, Math.floor(step / 3) - 1], this.#camera.scale);
    });
    stroke(this.#context, arrows, Math.max(1, this.#camera.scale * 0.045), `${colors.ink}b0`);
  }

  #drawWalls() {
    const { width, walls } = this.#state.board;
    const { x0, y0, x1, y1 } = this.#camera.visible();
    const size = this.#camera.scale;
    /** @type {Map<number, number[][]>} */
    const edgesByWall = new Map();
    for (let y = y0; y <= y1; y++) {
      for (let i = 2 * x0; i <= 2 * x1 + 1; i++) {
        const wall = walls[2 * y * (width + 1) + i];
        if (!wall) continue;
        const [left, top] = this.#camera.toCanvas([i >> 1, y]);
        if (!edgesByWall.has(wall)) edgesByWall.set(wall, []);
        edgesByWall.get(wall)?.push(i % 2 ? [left, top, left + size, top] : [left, top, left, top + size]);
      }
    }
    for (const [wall, edges] of edgesByWall) drawWalls(this.#context, wall, edges, size);
  }

  #drawCursor() {
    const { cursor, edge, reach } = this.#state;
    const size = this.#camera.scale;
    if (edge) {
      const [x, y] = this.#camera.toCanvas([edge.x, edge.y]);
      stroke(this.#context, new Path2D(`M${x} ${y}${edge.level ? "h" : "v"}${size}`), Math.max(3, size * 0.2), `${colors.goal}70`);
    } else if (cursor) {
      this.#outline([cursor[0] - (reach >> 1), cursor[1] - (reach >> 1)], reach, `${colors.goal}b0`);
    }
  }

  /**
   * @param {Cell} corner
   * @param {number} side in cells
   * @param {string} color
   */
  #outline(corner, side, color) {
    const square = new Path2D();
    square.rect(...this.#camera.toCanvas(corner), side * this.#camera.scale, side * this.#camera.scale);
    stroke(this.#context, square, 2, color);
  }

  #drawPath() {
    const { answer } = this.#state;
    if (!answer?.path) return;
    const { centreOf, markSize } = this.#camera;
    const { cells, waypoints = [] } = answer.path;
    const unitSize = Number(answer.query.request.size);
    if (unitSize > 1 && cells.length > 0) {
      for (const end of [cells[0], cells[cells.length - 1]]) this.#outline(end, unitSize, colors.path);
    }
    drawPath(this.#context, cells.map(centreOf), new Set(answer.jumps), markSize);
    const line = new Path2D();
    for (const waypoint of waypoints) line.lineTo(...centreOf(waypoint));
    stroke(this.#context, line, markSize * 0.06, colors.goal);
    for (const waypoint of waypoints) drawWaypoint(this.#context, ...centreOf(waypoint), markSize);
  }

  #drawMarks() {
    const { board, answer } = this.#state;
    const { centreOf, markSize } = this.#camera;
    for (const goal of board.marks.goals) drawGoal(this.#context, ...centreOf(goal), markSize);
    drawStart(this.#context, ...centreOf(board.marks.start), markSize);
    const viewer = answer?.seen && answer.query.request.from;
    if (viewer) drawViewer(this.#context, ...centreOf(viewer), markSize);
  }
}
