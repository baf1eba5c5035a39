// The game, which knows nothing of the page.
import { Crowd, Router } from "waysight";
/** @import { Grid, Point } from "waysight" */

export class World {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    this.router = new Router(grid, { moves: 8 });
    this.crowd = new Crowd(this.router);
    /** Each unit is drawn on its way from the cell that it last left. */
    this.units = Array.from({ length: 36 }, (_, i) => {
      const from = { x: 1 + (i % 6), y: 1 + Math.floor(i / 6) };
      return { member: this.crowd.add(from), from };
    });
    this.pointer = this.goal = { x: Math.floor(grid.width * 0.68), y: Math.floor(grid.height * 0.47) };
  }

  /** Moves each unit by a cell at most. */
  tick() {
    // A pointer on rock stands for the nearest open cell.
    this.goal = this.router.find(this.pointer, [], { escape: true, where: (cell) => !this.grid.at(cell).blocked }).end ?? this.goal;
    for (const unit of this.units) {
      unit.from = { x: unit.member.x, y: unit.member.y };
      unit.member.setGoal(this.goal);
    }
    this.crowd.tick();
  }

  /** The router, the crowd and sight all follow an edit by themselves. @param {Point} cell @param {boolean} rock */
  paint(cell, rock) {
    const taken = this.crowd.at(cell) || this.units.some(({ from }) => from.x === cell.x && from.y === cell.y);
    if (!taken && this.grid.at(cell).blocked !== rock) this.grid.set(cell, rock ? "rock" : "floor");
  }
}
