import { Grid, init, Router } from "waysight";

export async function cost() {
  await init();
  const grid = Grid.fromRows(["...", ".#.", "..."]);
  return new Router(grid, { stepCost: () => 2 }).find([0, 0], [2, 2]).cost;
}
