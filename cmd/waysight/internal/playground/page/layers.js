// Layers have a pixel for each cell, so a frame costs the same on any map.

import { cellIndex, cellOfIndex, cellsOf, holds } from "./board.js";
import { colors, heatPixels, pixel, rgb, terrainColor } from "./colors.js";
import { contextOf, make } from "./dom.js";
import { edgeIndex, edgeOfIndex } from "./walls.js";

/** @import { Board, Plane } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Answer } from "./engine.js" */
/** @import { State } from "./state.js" */

class Layer {
  #context;
  #image;
  /** The rows that have changed since they were put on the canvas. */
  #staleFrom = 0;
  #staleTo = 0;

  /** @param {Board} board */
  constructor({ width, height }) {
    this.#context = contextOf(make("canvas", { width, height }));
    this.#image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.#image.data.buffer);
  }

  /** Notes that the pixels in some rows have changed. */
  touch(from = 0, to = this.#image.height) {
    this.#staleFrom = Math.min(this.#staleFrom, from);
    this.#staleTo = Math.max(this.#staleTo, to);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  draw(context, camera) {
    if (camera.showsHexes) return this.#drawHexes(context, camera);
    if (this.#staleFrom < this.#staleTo) {
      this.#context.putImageData(this.#image, 0, 0, 0, this.#staleFrom, this.#image.width, this.#staleTo - this.#staleFrom);
      [this.#staleFrom, this.#staleTo] = [Infinity, 0];
    }
    const area = camera.visible();
    context.imageSmoothingEnabled = camera.scale * devicePixelRatio < 1.5;
    context.drawImage(this.#context.canvas, ...area, ...camera.boxOf(area));
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  #drawHexes(context, camera) {
    /** @type {Map<number, Path2D>} */
    const shapes = new Map();
    for (const cell of cellsOf(camera.visible())) {
      const color = this.pixels[cell[1] * this.#image.width + cell[0]];
      if (color === 0) continue;
      const shape = shapes.get(color) ?? new Path2D();
      shapes.set(color, shape);
      camera.addHexagon(shape, cell);
    }
    for (const [color, shape] of shapes) {
      const [red, green, blue, alpha] = new Uint8Array(Uint32Array.of(color).buffer);
      context.fillStyle = `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
      context.fill(shape);
    }
  }
}

/** The pictures of one board: its terrain, its walls from afar, and an answer's tints. */
export class Layers {
  #state;
  #terrainPixels;
  #wallPixels = [0, 110, 190, 220].map((alpha) => pixel(rgb(colors.ink), alpha));
  /** @type {Layer | null} Made when it is first needed. */
  walls = null;

  /** @param {State} state */
  constructor(state) {
    const { board } = state;
    this.#state = state;
    this.#terrainPixels = Uint32Array.from({ length: 256 }, (_, i) => (board.terrains[i] ? pixel(terrainColor(board.terrains[i])) : 0));
    this.ground = new Layer(board);
    this.tint = new Layer(board);
    board.cells.forEach((terrain, i) => (this.ground.pixels[i] = this.#terrainPixels[terrain]));
    this.ground.touch();
    board.walls.forEach((wall, i) => wall && this.update("walls", i));
  }

  /**
   * @param {Plane} plane
   * @param {number} index
   */
  update(plane, index) {
    const { board, geometry } = this.#state;
    if (plane === "cells") {
      const [, y] = cellOfIndex(board, index);
      this.ground.pixels[index] = this.#terrainPixels[board.cells[index]];
      this.ground.touch(y, y + 1);
    }
    if (plane !== "walls") return;
    const { cell } = edgeOfIndex(this.#state, index);
    if (!holds(board, cell)) return;
    const first = edgeIndex(this.#state, { cell, side: 0 });
    let count = 0;
    for (let side = 0; side < geometry.sides.length / 2; side++) count += Math.sign(board.walls[first + side]);
    this.walls ??= new Layer(board);
    this.walls.pixels[cellIndex(board, cell)] = this.#wallPixels[count];
    this.walls.touch(cell[1], cell[1] + 1);
  }

  /**
   * Tints the cells for an answer, and reports whether there is any tint.
   * @param {Answer | null} answer
   * @param {number | null} replayed
   */
  showAnswer(answer, replayed) {
    const { pixels } = this.tint;
    if (answer?.costs) tintField(pixels, answer.costs, answer.highest);
    else if (answer?.seen) tintView(pixels, answer.seen, this.ground.pixels);
    else if (answer?.expansions) tintSearch(pixels, answer.expansions, replayed);
    else return false;
    this.tint.touch();
    return true;
  }
}

/**
 * @param {Uint32Array} pixels
 * @param {Float32Array} costs
 * @param {number} highest
 */
function tintField(pixels, costs, highest) {
  const heat = heatPixels();
  const scale = (heat.length - 1) / (highest || 1);
  for (let i = 0; i < costs.length; i++) pixels[i] = costs[i] < 0 ? 0 : heat[Math.floor(costs[i] * scale)];
}

/**
 * @param {Uint32Array} pixels
 * @param {Uint8Array} seen
 * @param {Uint32Array} ground which is 0 between floors
 */
function tintView(pixels, seen, ground) {
  const [dark, lit] = [pixel(rgb(colors.shadow), 105), pixel(rgb(colors.lamp), 55)];
  for (let i = 0; i < seen.length; i++) pixels[i] = seen[i] ? lit : ground[i] && dark;
}

/**
 * In a replay, the latest expansions stand out.
 * @param {Uint32Array} pixels
 * @param {Uint32Array} expansions
 * @param {number | null} replayed
 */
function tintSearch(pixels, expansions, replayed) {
  const [old, fresh] = [pixel(rgb(colors.expanded), 80), pixel(rgb(colors.expanded), 235)];
  const shown = replayed ?? expansions.length;
  const freshFrom = replayed === null ? shown : shown - 1 - expansions.length / 25;
  pixels.fill(0);
  for (let i = 0; i < shown; i++) pixels[expansions[i]] = i < freshFrom ? old : fresh;
}
