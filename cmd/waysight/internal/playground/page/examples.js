import { AVOID, cellIndex, cellsOf, DANGER, terrainAt } from "./board.js";
import { builtIn } from "./server.js";

/** @import { Area, Marks } from "./board.js" */
/** @import { Settings } from "./settings.js" */
/** @typedef {{name: string, remark: string, map: string, settings?: Settings, marks?: Partial<Marks>, overlay?: [number, Area][]}} Example */

/** @type {Example[]} */
export const EXAMPLES = [
  { name: "Farm", remark: "walls, fences and a ledge", map: "farm.json" },
  { name: "Island", remark: "terrain", map: "island.json" },
  { name: "Maze", remark: "4 ways", map: "maze.txt" },
  { name: "Caves", remark: "1024×1024", map: "caves" },
  { name: "Hexes", remark: "six ways", map: "hexes/valley.json" },
  { name: "Floors", remark: "and links between them", map: "floors/house.json" },
  { name: "Any angle", remark: "the shortest line", map: "ruins.txt", settings: { line: "any_angle" } },
  { name: "Goal areas", remark: "the nearer of two", map: "ruins.txt", marks: { goals: [], areas: [[23, 1, 4, 3], [19, 14, 5, 2]] } },
  { name: "Range", remark: "near, and in sight", map: "ruins.txt", settings: { within: "7", in_sight: true } },
  {
    name: "Danger", remark: "and avoided cells", map: "ruins.txt",
    overlay: [[DANGER, [12, 5, 5, 7]], [DANGER, [11, 6, 7, 5]], [AVOID, [9, 11, 1, 3]], [AVOID, [19, 5, 2, 2]]],
  },
  { name: "Line of fire", remark: "and what is seen", map: "vault.txt", settings: { op: "view", fire: true }, marks: { start: [5, 4], goals: [[24, 2]] } },
  { name: "Agents", remark: "a hundred at once", map: "warehouse.txt", settings: { op: "agents", moves: "4" } },
];

/** @type {Example} In Less, a jump over a wall counts as one more move for each of its layers. */
export const LESS = { name: "Less", remark: "", map: "less", settings: { moves: "4", jump_cost: "1" } };

/** @param {Example} example */
export async function loadExample({ map, settings, marks, overlay = [] }) {
  const board = await builtIn(map);
  Object.assign(board.settings, { op: "path" }, settings);
  Object.assign(board.marks, marks);
  for (const [kind, area] of overlay) {
    for (const cell of cellsOf(area)) {
      if (!terrainAt(board, cell)?.blocked) board.overlay[cellIndex(board, cell)] = kind;
    }
  }
  return board;
}
