// Races the built package against its peers: npm install && node main.js [--corpus FOLDER] [--queries N] SUITE...
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { init } from "../dist/index.js";
import { easystar, l1, pathfinding, pathfindingReused, viewers, waysight } from "./contenders.js";
import { corpus, screen } from "./levels.js";
import { median, print, race } from "./race.js";

/** @import { Level } from "./levels.js" */
/** @import { Contender } from "./race.js" */

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpus: { type: "string", default: "../../../shared/corpus/movingai" }, queries: { type: "string", default: "10" } },
});
const maps = () => corpus(values.corpus, Number(values.queries));
const screens = () => [screen(0.1, 10), screen(0.25, 10), screen(0.1, 40), screen(0.25, 40)];

/** @param {string} title @param {Iterable<Level>} levels @param {(level: Level) => Contender[]} contenders */
function table(title, levels, contenders) {
  print(title, Array.from(levels, (level) => [level.family, race(level.queries.length, contenders(level))]));
}

/** @param {Level} level */
const eightWays = (level) => [waysight, pathfinding, pathfindingReused, easystar].map((make) => make(level, 8));

/** Returns a contender that makes its map in each pass. @param {() => Contender} make */
const afresh = (make) => ({
  name: make().name,
  pass() {
    const { pass, dispose } = make();
    const answer = pass();
    dispose?.();
    return answer;
  },
});

/** @type {Record<string, () => void>} */
const suites = {
  eight: () => table("8 ways", maps(), eightWays),
  four: () => table("4 ways", maps(), (level) => [waysight(level, 4), l1(level), easystar(level, 4)]),
  short() {
    table("40×30, 8 ways", screens(), eightWays);
    table("40×30, 4 ways", screens(), (level) => [waysight, pathfinding, pathfindingReused, easystar, l1].map((make) => make(level, 4)));
    table("40×30, a new map and one path", screens().map((level) => ({ ...level, queries: level.queries.slice(0, 1) })), (level) =>
      [waysight, pathfindingReused, easystar].map((make) => afresh(() => make(level, 8))));
  },
  views() {
    for (const radius of [8, 16, 64]) table(`views of radius ${radius}`, maps(), (level) => viewers(level, radius));
  },
  start() {
    for (const name of ["waysight", "files"]) {
      const wasm = readFileSync(new URL(`../dist/${name}.wasm`, import.meta.url));
      console.log(`${name}.wasm: ${wasm.length} bytes, ${gzipSync(wasm, { level: 9 }).length} gzipped, ${brotliCompressSync(wasm).length} by Brotli`);
    }
    const program = `
      const [cpu, began] = [process.cpuUsage(), performance.now()];
      const { init, Grid, Router } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
      await init();
      new Router(new Grid(40, 30), { moves: 8 }).find([0, 0], [39, 20]);
      const { user, system } = process.cpuUsage(cpu);
      console.log(JSON.stringify([(user + system) / 1000, performance.now() - began]));`;
    const runs = Array.from({ length: 11 }, () => JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: program, encoding: "utf8" })));
    const [cpu, wall] = [0, 1].map((i) => median(runs.map((run) => run[i])).toFixed(0));
    console.log(`from the import to a first path: ${cpu} ms of CPU, ${wall} ms in all`);
  },
};

if (positionals.length === 0 || positionals.some((name) => !Object.hasOwn(suites, name))) {
  console.error(`usage: node main.js [--corpus FOLDER] [--queries N] SUITE...\nthe suites are ${Object.keys(suites).join(", ")}`);
  process.exit(2);
}
await init();
for (const name of positionals) suites[name]();
