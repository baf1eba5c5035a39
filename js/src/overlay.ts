import { call, read } from "./engine.js";
import type { Cell } from "./geometry.js";
import type { Grid } from "./grid.js";
import { Resource } from "./resource.js";

/**
 * Extra costs and avoided cells that last from query to query: danger, or where units stand. A query pays nothing for
 * their number. Keep one and change it, since a Router's first query with each takes as long as making a Router.
 */
export class Overlay extends Resource {
  readonly grid: Grid;

  constructor(grid: Grid) {
    super(call("overlay", Resource.expect<Grid>(grid, "the grid", "Grid").request()).number(), "Overlay");
    this.grid = grid;
  }

  /** Has a cell cost this much more than its terrain, from 0 to 1000, in place of any extra that it had. */
  setExtra(cell: Cell, cost: number): void {
    call("setExtra", this.#about(cell).number(cost, "the cost"));
  }

  /** Says whether units keep out of a cell. */
  setAvoided(cell: Cell, avoided = true): void {
    call("setAvoided", this.#about(cell).truth(avoided, "avoided"));
  }

  at(cell: Cell): { extra: number; avoided: boolean } {
    const reply = read("overlaid", this.#about(cell));
    return { extra: reply.number(), avoided: reply.truth() };
  }

  clear(): void {
    call("clear", this.grid.request(this));
  }

  #about(cell: Cell) {
    return this.grid.request(this).cell(cell, "the cell");
  }
}
