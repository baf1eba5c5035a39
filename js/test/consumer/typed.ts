import { Crowd, type Field, Grid, init, type Path, Router, WaysightError } from "waysight";
import { type MapFile, readMap } from "waysight/files";

await init();
const grid = new Grid(3, 3);
let field: Field;
{
  using router = new Router(grid, { moves: 8 });
  using crowd = new Crowd(router);
  using made = router.field({ to: [[0, 0, 2], crowd.add([1, 1])] });
  const path: Path = router.find([0, 0], [{ x: 2, y: 0 }, { area: { x: 2, y: 2, width: 1, height: 1 } }]);
  console.log(path.cost, (field = made).disposed);
}
console.log(field.disposed);

export function mistakes(router: Router, error: WaysightError): MapFile {
  // @ts-expect-error There are 4 or 8.
  new Router(grid, { moves: 6 });
  // @ts-expect-error A cell has two numbers.
  router.find([0], [1, 1]);
  // @ts-expect-error It has from or to.
  router.field({ from: [0, 0], to: [1, 1] });
  // @ts-expect-error It is internal.
  console.log(grid.handle);
  // @ts-expect-error There is no such code.
  console.log(error.code === "no_path");
  return readMap("..", { solidLayer: ["walls"] });
}
