// The loaded engine, and what tests of it share.
import assert from "node:assert/strict";
import { init, WaysightError } from "waysight";

await init();

export const pair = ({ x, y }) => [x, y];
export const pairs = (points) => Array.from(points, pair);
/** Spells cells as "0,0 1,0". */
export const spell = (points) => pairs(points).join(" ");

/** Asserts that an act throws a WaysightError of some code. */
export function refuses(act, code, message = /./) {
  assert.throws(act, (error) => {
    assert.ok(error instanceof WaysightError, error);
    assert.match(error.message, message);
    assert.equal(error.code, code, error.message);
    return true;
  });
}

/** Returns all that a Grid holds. */
export function contents(grid) {
  const cells = [];
  const step = 1 + 2 * Math.floor((grid.width * grid.height) / 20000); // of a large map, only a sample
  for (let i = 0; i < grid.width * grid.height; i += step) cells.push(grid.at([i % grid.width, Math.floor(i / grid.width)]).name);
  return { ...grid, cells, terrains: grid.terrains(), walls: grid.walls(), links: grid.links() };
}
