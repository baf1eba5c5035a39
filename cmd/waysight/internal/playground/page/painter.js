import { areaAround, cellIndex, cellOfIndex, cellsOf, holds } from "./board.js";
import { colors, darkScheme } from "./colors.js";
import { contextOf } from "./dom.js";
import { Layers } from "./layers.js";
import { drawAgents, drawAnswer, drawLinks, drawMarks, drawOverlay } from "./pieces.js";
import { addArrow, drawPattern, drawWalls, lineThrough, stroke } from "./shapes.js";
import { edgeIndex } from "./walls.js";

/** @import { Camera } from "./camera.js" */
/** @import { Position } from "./geometry.js" */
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
    this.#layers = new Layers(state);
    const retint = () => {
      this.#tintIsStale = true;
      this.#schedule();
    };
    const rebuild = () => {
      this.#layers = new Layers(state);
      retint();
    };
    state.opened.on(rebuild);
    darkScheme.addEventListener("change", rebuild);
    state.answered.on(retint);
    state.changed.on(({ plane, index }) => this.#layers.update(plane, index));
    for (const signal of [state.edited, state.configured, state.pointed, state.stirred]) signal.on(() => this.#schedule());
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
    const [context, camera, state] = [this.#context, this.#camera, this.#state];
    const [{ answer, replayed }, scene] = [state, { context, camera, state }];
    this.#clear();
    if (this.#tintIsStale) this.#tinted = this.#layers.showAnswer(answer, replayed);
    this.#tintIsStale = false;
    this.#layers.ground.draw(context, camera);
    if (camera.scale >= DETAIL_SCALE) this.#drawPatterns();
    if (this.#tinted) this.#layers.tint.draw(context, camera);
    if (camera.scale < WALL_SCALE && answer?.expansions) this.#drawFewExpansions(answer.expansions);
    drawOverlay(scene);
    this.#drawGrid();
    if (camera.scale >= DETAIL_SCALE && answer?.next) this.#drawArrows(answer.next);
    if (camera.scale >= WALL_SCALE) this.#drawWalls();
    else this.#layers.walls?.draw(context, camera);
    drawLinks(scene);
    if (replayed === null) drawAnswer(scene);
    this.#drawCursor();
    drawMarks(scene);
    if (drawAgents(scene)) this.#schedule();
  }

  #clear() {
    const { canvas } = this.#context;
    const [width, height] = [this.#camera.width, this.#camera.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.resetTransform();
    this.#context.clearRect(0, 0, width, height);
    this.#context.scale(devicePixelRatio, devicePixelRatio);
  }

  #drawPatterns() {
    const { board } = this.#state;
    const centres = board.terrains.map(() => /** @type {Position[]} */ ([]));
    for (const cell of cellsOf(this.#camera.visible())) centres[board.cells[cellIndex(board, cell)]]?.push(this.#camera.centreOf(cell));
    board.terrains.forEach((terrain, i) => drawPattern(this.#context, terrain, centres[i], this.#camera.scale));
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
      const [x, y] = this.#camera.centreOf(cellOfIndex(board, index));
      this.#context.fillRect(x - 2, y - 2, 4, 4);
    }
  }

  /** Draws each floor's name and border, and the lines between its cells unless they are too small. */
  #drawGrid() {
    const [context, camera, { board, geometry }] = [this.#context, this.#camera, this.#state];
    for (const { name, top, width, height } of board.floors.length > 0 ? board.floors : [{ ...board, name: "", top: 0 }]) {
      const area = camera.visible([0, top, width, height]);
      if (area[2] === 0 || area[3] === 0) continue;
      if (camera.showsHexes) {
        stroke(context, camera.shapeOf(area), 1, `${colors.ink}22`);
      } else {
        const [left, upper, wide, high] = camera.boxOf(area);
        context.fillStyle = `${colors.ink}12`;
        if (!geometry.hex && camera.scale >= GRID_SCALE) {
          for (let x = 1; x < area[2]; x++) context.fillRect(Math.round(left + x * camera.scale), upper, 1, high);
          for (let y = 1; y < area[3]; y++) context.fillRect(left, Math.round(upper + y * camera.scale), wide, 1);
        }
        Object.assign(context, { strokeStyle: `${colors.ink}38`, lineWidth: 1 });
        context.strokeRect(left - 0.5, upper - 0.5, wide + 1, high + 1);
      }
      if (name) this.#drawName(name, camera.toCanvas([0, top * geometry.pitch[1]]));
    }
  }

  /**
   * Writes beside a floor's corner or, with no room there, above it.
   * @param {string} name
   * @param {Position} corner
   */
  #drawName(name, [left, top]) {
    const context = Object.assign(this.#context, { font: "600 12px system-ui, sans-serif", fillStyle: colors.faint, strokeStyle: colors.backdrop, lineWidth: 4 });
    const beside = left - 8 - context.measureText(name).width;
    const [x, y] = beside > 4 ? [beside, top + 13] : [Math.max(left, 4), top - 4];
    context.strokeText(name, x, y);
    context.fillText(name, x, y);
  }

  /** @param {Uint8Array} next */
  #drawArrows(next) {
    const STAY = 4;
    const [arrows, { centreOf, scale }] = [new Path2D(), this.#camera];
    for (const [x, y] of cellsOf(this.#camera.visible())) {
      const step = next[cellIndex(this.#state.board, [x, y])];
      if (step !== STAY) addArrow(arrows, centreOf([x, y]), centreOf([x + (step % 3) - 1, y + Math.floor(step / 3) - 1]), scale);
    }
    stroke(this.#context, arrows, Math.max(1, scale * 0.045), `${colors.ink}b0`);
  }

  #drawWalls() {
    const [state, camera] = [this.#state, this.#camera];
    const [[left, top, width, height], margin] = [camera.visible(), Number(state.geometry.hex)];
    /** @type {Map<number, number[][]>} */
    const edgesByWall = new Map();
    for (const cell of cellsOf([left - margin, top - margin, width + 1 + margin, height + 1 + margin])) {
      const first = edgeIndex(state, { cell, side: 0 });
      for (let side = 0; side < state.geometry.sides.length / 2; side++) {
        const wall = state.board.walls[first + side];
        if (!wall) continue;
        if (!edgesByWall.has(wall)) edgesByWall.set(wall, []);
        edgesByWall.get(wall)?.push(state.geometry.ends(cell, side).flatMap(camera.toCanvas));
      }
    }
    for (const [wall, edges] of edgesByWall) drawWalls(this.#context, wall, edges, camera.scale);
  }

  #drawCursor() {
    const [camera, { board, geometry, cursor, edge, reach }] = [this.#camera, this.#state];
    if (cursor) stroke(this.#context, camera.shapeOf(areaAround(cursor, reach)), 2, colors.goal + (edge || !holds(board, cursor) ? "40" : "b0"));
    if (edge) stroke(this.#context, lineThrough(geometry.ends(edge.cell, edge.side).map(camera.toCanvas)), Math.max(3, camera.scale * 0.2), `${colors.goal}90`);
  }
}
