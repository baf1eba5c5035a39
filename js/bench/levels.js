// The maps to race on.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Grid, Router } from "../dist/index.js";

/**
 * @typedef {object} Level
 * @property {string} family
 * @property {number[][]} rows 0 is floor, and 1 is rock.
 * @property {[number, number, number, number][]} queries The x and y of a start, and of a goal that it reaches.
 */

/**
 * Yields each map in a folder of Moving AI's families, with evenly spaced queries from its scenario.
 * @param {string} folder @param {number} count
 * @returns {Generator<Level>}
 */
export function* corpus(folder, count) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".scen")).sort()) {
    const lines = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/);
    const all = lines(name).slice(1).map((line) => line.split(/\s+/)).filter((fields) => Number(fields[8]) > 0);
    const rows = lines(join(dirname(name), basename(all[0][1]))).slice(4).map((row) => [...row].map((char) => (".GS".includes(char) ? 0 : 1)));
    const queries = Array.from({ length: count }, (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)].slice(4, 8).map(Number));
    yield { family: dirname(name), rows, queries: /** @type {Level["queries"]} */ (queries) };
  }
}

/**
 * Returns a screen of 40×30 with some share of rock, and queries whose ends are at most some cells apart.
 * @param {number} rock @param {number} reach
 * @returns {Level}
 */
export function screen(rock, reach) {
  let seed = 1;
  const below = (/** @type {number} */ n) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * n);
  const rows = Array.from({ length: 30 }, () => Array.from({ length: 40 }, () => (below(100) < 100 * rock ? 1 : 0)));
  const router = new Router(Grid.fromArrays(rows));
  const queries = /** @type {Level["queries"]} */ ([]);
  while (queries.length < 200) {
    const [x, y, x2, y2] = [below(40), below(30), below(40), below(30)];
    const apart = Math.max(Math.abs(x - x2), Math.abs(y - y2));
    if (apart > 0 && apart <= reach && router.connected([x, y], [x2, y2])) queries.push([x, y, x2, y2]);
  }
  return { family: `${100 * rock}% rock, ${reach} apart`, rows, queries };
}
