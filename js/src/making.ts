// The requests that make a Grid.
import { read } from "./engine.js";
import { refuse, want, WaysightError } from "./error.js";
import { type Frame, type Layout, layouts } from "./geometry.js";
import { codePoint, type TerrainLike, writeFrame, writeTerrain } from "./parts.js";
import { isRecord, listOf, optionsOf, Request } from "./wire.js";

export interface GridOptions {
  /** The default is "square". */
  layout?: Layout;
  /** For `cellAt` and `center`. */
  frame?: Frame;
}

export interface RowsOptions extends GridOptions {
  /** What characters mean, beside "." for floor, "#" for rock, "1" to "9" for costs, and "S" and "G" for marks. */
  legend?: Record<string, TerrainLike>;
}

export interface TilesOptions extends GridOptions {
  /**
   * What each value means. By default 0 is floor, and any other is rock. In a table of values, those that are left out are
   * rock. A function is asked once for each value.
   */
  tiles?: Record<number, TerrainLike> | ((value: number) => TerrainLike);
}

const mostTerrains = 256; // as a cell is a byte

const sizeRequest = (width: unknown, height: unknown) => new Request().whole(width, "width").whole(height, "height");

function finish(request: Request, { layout = "square", frame }: Record<string, unknown>): Request {
  return writeFrame(request.choice(layout, "layout", layouts), frame);
}

/** @internal */
export function rowsRequest(rows: unknown, given: unknown): Request {
  const options = optionsOf(given, "options", ["legend", "layout", "frame"]);
  const { legend = {} } = options;
  if (!isRecord(legend)) want("an object", "legend", legend);
  const encoder = new TextEncoder();
  const request = new Request().list(rows, "rows", (request, row, role) => {
    request.blob(encoder.encode(typeof row === "string" ? row : want("a string", role, row)));
  });
  const entries = Object.entries(legend);
  request.raw(entries.length);
  for (const [char, terrain] of entries) {
    writeTerrain(request.raw(codePoint(char, "a key of legend")), terrain, `legend[${JSON.stringify(char)}]`);
  }
  return finish(request, options);
}

/** @internal */
export function blankRequest(width: unknown, height: unknown, options: unknown): Request {
  const request = sizeRequest(width, height).blob(new Uint8Array());
  return finish(writeTerrain(request.raw(1), "floor", ""), optionsOf(options, "options", ["layout", "frame"]));
}

const isArrayLike = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** @internal */
export function arraysRequest(given: unknown, options: unknown): Request {
  const rows = Array.from(listOf(given, "rows"), (row, y) => (isArrayLike(row) ? row : want("an array", `rows[${y}]`, row)));
  const width = rows[0]?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0) refuse(`row ${uneven} has ${rows[uneven].length} cells, but row 0 has ${width}`);
  return tilesRequest(width, rows.length, (y) => [rows[y], 0], options);
}

/** @internal */
export function cellsRequest(width: number, height: number, cells: unknown, options: unknown): Request {
  if (!isArrayLike(cells)) want("an array", "cells", cells);
  sizeRequest(width, height); // for its checks
  if (cells.length !== width * height) refuse(`there are ${cells.length} cells, but ${width}×${height} is ${width * height}`);
  return tilesRequest(width, height, (y) => [cells, y * width], options);
}

/** It is given where each row is: an array, and an index. */
function tilesRequest(width: number, height: number, row: (y: number) => [ArrayLike<unknown>, number], given: unknown): Request {
  const options = optionsOf(given, "options", ["tiles", "layout", "frame"]);
  read("checkCells", sizeRequest(width, height)); // before they are copied
  const palette = new Palette(options.tiles);
  const cells = new Uint8Array(width > 0 && height > 0 ? width * height : 0);
  for (let y = 0, i = 0, last: unknown = NaN, number = 0; i < cells.length; y++) {
    const [values, first] = row(y);
    for (let x = 0; x < width; x++) {
      const value = values[first + x];
      if (value !== last) number = palette.numberOf((last = value), x, y);
      cells[i++] = number;
    }
  }
  const request = sizeRequest(width, height).blob(cells).raw(palette.size);
  for (const number of palette.written.flat()) request.raw(number);
  return finish(request, options);
}

/** Numbers the terrains that values stand for. A tileset may have thousands of values for a few. */
class Palette {
  readonly written: number[][] = [];
  readonly #terrainOf: (value: number) => unknown;
  readonly #byValue = new Map<unknown, number>();
  readonly #byTerrain = new Map<string, number>();

  constructor(tiles: unknown = { 0: "floor" }) {
    if (typeof tiles === "function") {
      this.#terrainOf = (value) => tiles(value);
      return;
    }
    if (!isRecord(tiles) && !Array.isArray(tiles)) want("an object or a function", "tiles", tiles);
    for (const key of Object.keys(tiles)) if (String(Number(key)) !== key) want("a number", "a key of tiles", key);
    const table = tiles as Record<number, unknown>;
    this.#terrainOf = (value) => (table[value] === undefined ? "rock" : table[value]);
  }

  get size(): number {
    return this.written.length;
  }

  numberOf(value: unknown, x: number, y: number): number {
    let number = this.#byValue.get(value);
    if (number !== undefined) return number;
    if (typeof value !== "number" || Number.isNaN(value)) want("a number", `the cell at ${x},${y}`, value);
    const terrain = writeTerrain(new Request(), this.#terrainOf(value), `the terrain of ${value}`).numbers;
    if ((number = this.#byTerrain.get(terrain.join())) === undefined) {
      if (this.size === mostTerrains) {
        throw new WaysightError("too_large", `the cell at ${x},${y} is of one terrain too many: the limit is ${mostTerrains}`);
      }
      this.#byTerrain.set(terrain.join(), (number = this.written.push(terrain) - 1));
    }
    this.#byValue.set(value, number);
    return number;
  }
}
