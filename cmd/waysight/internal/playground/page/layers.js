// Layers have a pixel for each cell, so a frame costs the same on any map.

import { colors, heatPixels, pixel, rgb, terrainColor } from "./colors.js";
import { contextOf, make } from "./dom.js";

/** @import { Board, Plane } from "./board.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Answer } from "./engine.js" */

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
    if (this.#staleFrom < this.#staleTo) {
      this.#context.putImageData(this.#image, 0, 0, 0, this.#staleFrom, this.#image.width, this.#staleTo - this.#staleFrom);
      [this.#staleFrom, this.#staleTo] = [Infinity, 0];
    }
    const { x0, y0, x1, y1 } = camera.visible();
    const [width, height] = [x1 - x0, y1 - y0];
    context.imageSmoothingEnabled = camera.scale * devicePixelRatio < 1.5;
    context.drawImage(this.#context.canvas, x0, y0, width, height, ...camera.toCanvas([x0, y0]), width * camera.scale, height * camera.scale);
  }
}

/** The pictures of one board: its terrain, its walls from afar, and an answer's tints. */
export class Layers {
  #board;
  #terrainPixels;
  #wallPixels = [0, 110, 190].map((alpha) => pixel(rgb(colors.ink), alpha));
  /** @type {Layer | null} Made when it is first needed. */
  walls = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#terrainPixels = Uint32Array.from(board.terrains, (terrain) => pixel(terrainColor(terrain)));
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
    const { width, height, cells, walls } = this.#board;
    if (plane === "cells") {
      const y = Math.floor(index / width);
      this.ground.pixels[index] = this.#terrainPixels[cells[index]];
      this.ground.touch(y, y + 1);
      return;
    }
    const corner = index >> 1;
    const [x, y] = [corner % (width + 1), Math.floor(corner / (width + 1))];
    if (x === width || y === height) return;
    this.walls ??= new Layer(this.#board);
    this.walls.pixels[y * width + x] = this.#wallPixels[Math.sign(walls[2 * corner]) + Math.sign(walls[2 * corner + 1])];
    this.walls.touch(y, y + 1);
  }

  /**
   * Tints the cells for an answer, and reports whether there is any tint.
   * @param {Answer | null} answer
   * @param {number | null} replayed
   */
  showAnswer(answer, replayed) {
    const { pixels } = this.tint;
    if (answer?.costs) tintField(pixels, answer.costs, answer.highest);
    else if (answer?.seen) tintView(pixels, answer.seen);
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
 */
function tintView(pixels, seen) {
  const [dark, lit] = [pixel(rgb(colors.shadow), 105), pixel(rgb(colors.lamp), 55)];
  for (let i = 0; i < seen.length; i++) pixels[i] = seen[i] ? lit : dark;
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
