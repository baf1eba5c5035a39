// Each library's way of doing a job, once it has its map.
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import { FOV } from "rot-js";
import { Grid, Router } from "../dist/index.js";

/** @import { Level } from "./levels.js" */
/** @import { Contender } from "./race.js" */

/**
 * @param {string} name @param {Level} level @param {(x: number, y: number, x2: number, y2: number) => number} answer
 * @returns {Contender}
 */
const each = (name, { queries }, answer) => ({ name, pass: () => queries.reduce((sum, [x, y, x2, y2]) => sum + answer(x, y, x2, y2), 0) });

/** @param {Level} level @param {4 | 8} moves */
export function waysight(level, moves) {
  const router = new Router(Grid.fromArrays(level.rows), { moves });
  const dispose = () => [router, router.grid].forEach((resource) => resource.dispose());
  return { ...each("waysight", level, (x, y, x2, y2) => router.find({ x, y }, { x: x2, y: y2 }).cost), dispose };
}

/** @param {4 | 8} moves */
const finderFor = (moves) => new PF.AStarFinder({ diagonalMovement: moves === 8 ? PF.DiagonalMovement.OnlyWhenNoObstacles : PF.DiagonalMovement.Never });

/** As its documentation says: a search spoils its grid, so each gets a copy. @param {Level} level @param {4 | 8} moves */
export function pathfinding(level, moves) {
  const [grid, finder] = [new PF.Grid(level.rows), finderFor(moves)];
  return each("PathFinding.js", level, (x, y, x2, y2) => {
    const copy = grid.clone();
    finder.findPath(x, y, x2, y2, copy);
    return copy.getNodeAt(x2, y2).g;
  });
}

/** Here only the nodes that a search has touched are wiped. @param {Level} level @param {4 | 8} moves */
export function pathfindingReused(level, moves) {
  const [grid, finder] = [new PF.Grid(level.rows), finderFor(moves)];
  const touched = /** @type {PF.Node[][]} */ ([]);
  grid.getNeighbors = (node, diagonals) => touched[touched.push(PF.Grid.prototype.getNeighbors.call(grid, node, diagonals)) - 1];
  return each("PathFinding.js, grid reused", level, (x, y, x2, y2) => {
    touched.push([grid.getNodeAt(x, y)]);
    finder.findPath(x, y, x2, y2, grid);
    const cost = grid.getNodeAt(x2, y2).g;
    for (const nodes of touched.splice(0)) {
      for (const node of nodes) {
        node.opened = node.closed = false;
        node.h = 0;
        node.parent = null;
      }
    }
    return cost;
  });
}

/** Its paths with diagonals are not always the shortest, so they are not checked. @param {Level} level @param {4 | 8} moves */
export function easystar(level, moves) {
  const finder = new EasyStar.js();
  finder.setGrid(level.rows);
  finder.setAcceptableTiles([0]);
  finder.enableSync();
  finder.disableCornerCutting();
  if (moves === 8) finder.enableDiagonals();
  return each("easystar", level, (x, y, x2, y2) => {
    let steps = Infinity;
    finder.findPath(x, y, x2, y2, (/** @type {unknown[]} */ path) => (steps = path.length - 1));
    finder.calculate();
    return moves === 8 && steps < Infinity ? NaN : steps;
  });
}

/** It has four ways, gives only the turns, and its preprocessing is not timed. @param {Level} level */
export function l1(level) {
  const planner = createPlanner(ndarray(level.rows.flat(), [level.rows.length, level.rows[0].length]));
  return each("l1-path-finder", level, (x, y, x2, y2) => planner.search(y, x, y2, x2, []));
}

/** Each gives the cells that it sees, by rules that differ. @param {Level} level @param {number} radius */
export function viewers(level, radius) {
  const grid = Grid.fromArrays(level.rows);
  const rot = (/** @type {"PreciseShadowcasting" | "RecursiveShadowcasting"} */ kind) => {
    const fov = new FOV[kind]((x, y) => level.rows[y]?.[x] === 0);
    return each(`rot-js ${kind}`, level, (x, y) => {
      const cells = [];
      fov.compute(x, y, radius, (x, y) => cells.push({ x, y }));
      return cells.length * NaN;
    });
  };
  const ours = each("waysight", level, (x, y) => grid.view({ x, y }, { radius }).cells.length * NaN);
  return [ours, rot("PreciseShadowcasting"), rot("RecursiveShadowcasting")];
}
