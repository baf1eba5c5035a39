import { call, read } from "./engine.js";
import { refuse, want } from "./error.js";
import type { Cell, Point } from "./geometry.js";
import type { Grid } from "./grid.js";
import { type CostedCell, type Path, type QueryOptions, queryWriters, readPath, writeCosted } from "./path.js";
import { Resource } from "./resource.js";
import { isCell, isRecord, listOf, type Request } from "./wire.js";

/** Where a field's costs count from. Each may have a cost of its own, from -1e6 to 1e6. */
export type FieldEnds = Cell | CostedCell | Iterable<Cell | CostedCell>;

/** Give `from` for a unit's range, or `to` for a flow that any number of units can follow. */
export type FieldQuery = QueryOptions & ({ from: FieldEnds; to?: undefined } | { to: FieldEnds; from?: undefined });

/** @internal */
export function writeFieldQuery(request: Request, query: unknown): Request {
  if (!isRecord(query)) want("an object", "the query", query);
  const { from, to, ...options } = query;
  if ((from === undefined) === (to === undefined)) refuse("a field needs either from or to");
  const [role, ends] = to === undefined ? ["from", from] : ["to", to];
  const costs: unknown[] = [];
  request.raw(to === undefined ? 0 : 1);
  request.list(isCell(ends) ? [ends] : listOf(ends, role), role, (_, end, role) => costs.push(writeCosted(request, end, role)));
  for (const cost of costs) request.number(cost === undefined ? 0 : cost, `a cost in ${role}`);
  return request.options(options, "the query", queryWriters);
}

/** The costs of many cells, from `Router.field`. It does not change when the map does. */
export class Field extends Resource {
  readonly grid: Grid;

  /** @internal */
  constructor(handle: number, grid: Grid) {
    super(handle, "Field");
    this.grid = grid;
  }

  /** It is Infinity for a cell that is blocked, out of reach, too dear or off the map. */
  cost(cell: Cell): number {
    return read("cost", this.#about(cell)).number();
  }

  /** Returns the next cell on the way to a goal. There is none at a goal, in a field made with `from`, or under a turn cost. */
  next(cell: Cell): Point | undefined {
    return read("next", this.#about(cell)).maybePoint();
  }

  /** Returns the way that gives a cell its cost. */
  path(cell: Cell): Path {
    return readPath(call("fieldPath", this.#about(cell)));
  }

  /** Returns the cost of every cell, at `y * width + x`. */
  costs(): Float64Array {
    const reply = read("costs", this.grid.request(this));
    return reply.floats(reply.whole());
  }

  /** Returns the cells that have a cost, in no promised order. */
  cells(): (Point & { cost: number })[] {
    return read("reached", this.grid.request(this)).list((reply) => ({ x: reply.whole(), y: reply.whole(), cost: reply.number() }));
  }

  #about(cell: Cell) {
    return this.grid.request(this).cell(cell, "the cell");
  }
}
