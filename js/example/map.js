import { Grid } from "waysight";

const rows = [
  "..............................",
  "..................,,,.........",
  "........##.......,,,,,....##..",
  "........###......,,,,,...###..",
  "........###.......,,,.........",
  ".........#....................",
  "..............##..............",
  "..............##..............",
  "....,,,.......................",
  "...,,,,,,.....................",
  "...,,,,,,,.......#............",
  "....,,,,,.......###...........",
  "......,,........###......,,...",
  ".................#......,,,,..",
  "..##...................,,,,,..",
  "..###...............##..,,,...",
  "...#................##........",
  "..............................",
];

/** Makes the map. @param {boolean} upright Swap x and y, to suit a tall screen. */
export function makeMap(upright) {
  const columns = Array.from(rows[0], (_, x) => rows.map((row) => row[x]).join(""));
  const grid = Grid.fromRows(upright ? columns : rows, { legend: { ",": { name: "mud", cost: 4 } } });
  const [east, south] = /** @type {import("waysight").Side[]} */ (upright ? ["south", "east"] : ["east", "south"]);
  /** @type {(x: number, y: number) => [number, number]} */
  const cell = (x, y) => (upright ? [y, x] : [x, y]);
  for (const y of [6, 7, 10, 11]) grid.setWall(cell(22, y), east);
  for (const x of [23, 24, 25, 26, 27]) grid.setWall(cell(x, 5), south);
  for (const y of [11, 12, 13, 14]) grid.setWall(cell(12, y), east);
  for (const x of [9, 10, 11, 12]) grid.setWall(cell(x, 14), south);
  return grid;
}
