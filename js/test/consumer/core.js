import { Grid, init, Router } from "waysight";

export async function cost() {
  await init();
  const grid = Grid.fromRows(["...", ".#.", "..."]);
  // Each host has a stack of its own kind, and the engine must outlive its overflow.
  const dive = () => grid.terrains() + dive();
  for (let i = 0; i < 3; i++) {
    try {
      dive();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return new Router(grid, { stepCost: () => 2 }).find([0, 0], [2, 2]).cost;
}
