import type { Cell, Floor, Point } from "./geometry.js";
import type { Wall } from "./parts.js";
import { number, optionsOf, Request, type Writer } from "./wire.js";

export interface ViewOptions {
  /** How far it reaches, centre to centre, or on hexes in steps. */
  radius?: number;
  /** Both are in degrees. Facing 0 is east and 90 is north, and the angle is the whole width. */
  cone?: { facing: number; angle: number };
}

/** The way of a shot. */
export interface Line {
  /** Those that it passes, from the shooter's on. */
  cells: Point[];
  /** What stopped it, unless it reached its target. */
  hit: { cell: Point; wall?: undefined } | { wall: Wall; cell?: undefined } | undefined;
}

/** @internal */
export const viewWriters: Record<keyof ViewOptions, Writer> = {
  radius: number,
  cone(request, value, role) {
    const { facing, angle } = optionsOf(value, role, ["facing", "angle"]);
    request.number(facing, "facing").number(angle, "angle");
  },
};

/** The cells that are seen. It is plain data, and needs no disposing of. */
export class View implements Iterable<Point> {
  /** In reading order. */
  readonly cells: readonly Point[];
  readonly #floors: readonly Floor[];

  /** @internal */
  constructor(cells: Point[], floors: readonly Floor[]) {
    this.cells = cells;
    this.#floors = floors;
  }

  // As for a Resource.
  get [Symbol.toStringTag](): string {
    return "View";
  }

  has(cell: Cell): boolean {
    const [x, y] = new Request(this.#floors).cell(cell, "the cell").numbers;
    for (let low = 0, high = this.cells.length; low < high; ) {
      const middle = (low + high) >>> 1;
      const order = this.cells[middle].y - y || this.cells[middle].x - x;
      if (order === 0) return true;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return false;
  }

  [Symbol.iterator](): Iterator<Point> {
    return this.cells[Symbol.iterator]();
  }
}
