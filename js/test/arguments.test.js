// Each sound call below is made again with nonsense in each of its places, one at a time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Crowd, Grid, Overlay, Router, WaysightError } from "waysight";
import { init as initFiles, readMap } from "waysight/files";
import { refuses, spell } from "./support/engine.js";

await initFiles();

function fresh() {
  const grid = Grid.fromFloors({ up: new Grid(4, 4) });
  const router = new Router(grid);
  const crowd = new Crowd(router);
  return { grid, router, crowd, overlay: new Overlay(grid), field: router.field({ to: [0, 0] }), member: crowd.add([3, 3]), view: grid.view([0, 0]) };
}

const [a, b] = [[0, 1], { x: 2, y: 1, floor: "up" }];
const area = { x: 1, y: 1, width: 2, height: 2 };
const terrain = { name: "mud", char: "m", cost: 2, blocked: false, opaque: false };
const made = { layout: "square", frame: { cellWidth: 2, cellHeight: 2, originX: 0, originY: 0, hexSide: 0, yUp: false, unit: "m" } };
const sight = { radius: 3, cone: { facing: 0, angle: 90 } };
const query = (overlay) => ({ heading: "east", avoid: [[3, 0], [3, 1]], extra: [[1, 1, 2], { x: 1, y: 2, cost: 1 }], overlay, ignoreOwn: true, maxCost: 50 });
const agents = [{ from: a, to: [0, 2] }];
const build = (type) => ({ new: (...args) => new type(...args) });

const calls = ({ grid, router, crowd, overlay, field, member, view }) => [
  [build(Grid), "new", 2, 2, made],
  [Grid, "fromRows", ["m.", ".."], { legend: { m: terrain }, ...made }],
  [Grid, "fromArrays", [[0, 1], [1, 0]], { tiles: { 0: "floor", 1: 3 }, ...made }],
  [Grid, "fromCells", 2, 1, [0, 1], { tiles: () => "floor", ...made }],
  [Grid, "fromFloors", { one: new Grid(1, 1) }],
  ...["at", "neighbors", "place", "center"].flatMap((name) => [[grid, name, a], [grid, name, b]]),
  ...["removeLink", "distance", "line"].map((name) => [grid, name, a, b]),
  ...["wall", "removeWall"].map((name) => [grid, name, a, "east"]),
  ...["view", "seenFrom"].map((name) => [grid, name, a, sight]),
  [grid, "set", a, terrain],
  [grid, "fill", area, terrain],
  [grid, "define", terrain],
  [grid, "setWall", a, "east", { height: 2, solid: false, opaque: true, oneWay: false }],
  [grid, "setLink", a, b, { cost: 1, oneWay: false, name: "lift" }],
  [grid, "cellAt", 1, 1, "up"],
  [grid, "sees", a, b, sight],
  [view, "has", a],
  [build(Router), "new", grid, { moves: 8, corners: "cut", diagonal: 1.5, jumpCost: 1, turnCost: 1, size: 1, terrain: { floor: 2 }, links: { lift: 1 } }],
  [build(Router), "new", grid, { stepCost: () => 1, minStepCost: 1 }],
  [router, "find", a, [b, { area }], { ...query(overlay), within: 1, inSight: true, nearest: true, escape: true, smooth: true, maxExpanded: 99, partial: true }],
  [router, "find", a, b, { where: () => true, onExpand() {}, anyAngle: false, costOnly: true, algorithm: "astar" }],
  [router, "connected", a, b],
  [router, "field", { from: [a, [1, 1, 3]], ...query(overlay) }, field],
  [router, "field", { to: { x: 1, y: 1, cost: 2 } }],
  [router, "plan", agents, { effort: 1, seconds: 5, seed: 1, onProgress() {} }],
  [router, "checkPlan", agents, [[a, [0, 2]]]],
  ...["cost", "next", "path"].map((name) => [field, name, a]),
  [build(Overlay), "new", grid],
  [overlay, "setExtra", a, 1],
  [overlay, "setAvoided", a, true],
  [overlay, "at", a],
  [build(Crowd), "new", router],
  ...["add", "at"].map((name) => [crowd, name, a]),
  ...["setGoal", "place"].map((name) => [member, name, a]),
  [{ readMap }, "readMap", "0,1\n", { name: "a.csv", files: { b: "" }, solid: 1, format: "csv", inflate: 0 }],
];

const disposed = new Grid(1, 1);
disposed.dispose();
// These are right nowhere.
const never = [NaN, null, 1n, Symbol("s"), new Array(2), Promise.resolve(), Object.create(Grid.prototype), disposed, new Array(2 ** 32 - 1), { [Symbol.iterator]: 1, x: NaN }];
// These are right somewhere, and elsewhere must be refused as cleanly.
const seldom = [undefined, 0, -0, -1, 0.5, 2 ** 31, 2 ** 53, 1e300, -1e300, Infinity, -Infinity, "", "1", "\ud800", "x".repeat(70000), true, [], [[]], {}, Object.create(null), () => {}, new Map([[1, 2]]), new Uint8Array(2), new Grid(1, 1)];

const isPlain = (value) => Array.isArray(value) || value?.constructor === Object;
/** Yields the keys that lead to each value within one, and that value. */
function* places(value, keys = []) {
  if (keys.length > 0) yield [keys, value];
  if (isPlain(value)) for (const key of Object.keys(value)) yield* places(value[key], [...keys, key]);
}
const replaced = (value, [key, ...keys], other) => Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: keys.length ? replaced(value[key], keys, other) : other });

/** Reports whether a value that is right somewhere is surely wrong in place of a sound one. */
function isWrong(name, keys, sound, value) {
  const isCoordinate = typeof sound === "number" && /(^|\.)(x|y|width|height)$|^\d\.[01]$/.test(keys.join(".")) && !["new", "fromCells", "setWall"].includes(name);
  if (isCoordinate) return !Number.isInteger(value);
  if (value === undefined || name === "readMap" || keys.includes("tiles") || sound === terrain) return false;
  if (keys.at(-1) === "floor" && typeof value === "function") return false;
  return typeof value !== typeof sound;
}

for (const [i, [, name, ...shown]] of calls(fresh()).entries()) {
  test(`${name}(${inspect(shown, { depth: 0, breakLength: Infinity }).slice(2, -2)}) refuses nonsense`, () => {
    let objects = fresh();
    let [target, , ...args] = calls(objects)[i];
    const faults = [];
    const attempt = (keys, value, mustFail) => {
      const what = `${keys.join(".")} = ${inspect(value, { maxStringLength: 9, getters: false, depth: 0 })}`;
      try {
        target[name](...replaced(args, keys, value));
        if (mustFail) faults.push(`${what} is taken`);
        [target, , ...args] = calls((objects = fresh()))[i];
      } catch (error) {
        if (!(error instanceof WaysightError) || /fault in the engine|has stopped|\[object|%!/.test(error.message)) faults.push(`${what} throws ${error}`);
      }
    };
    for (const [keys, sound] of places(args)) {
      const mayHaveHoles = keys.at(-1) === "tiles" || keys[1] === "files"; // a table of values, or any JSON
      for (const value of never) attempt(keys, value, !mayHaveHoles);
      for (const value of seldom) attempt(keys, value, isWrong(name, keys, sound, value));
    }
    assert.deepEqual(faults, []);
    target[name](...args);
    const { router } = fresh();
    assert.equal(spell(router.find([0, 0], [2, 0]).cells), "0,0 1,0 2,0");
  });
}

test("an option that does not exist is named", () => {
  const { grid, router } = fresh();
  const typo = { tpyo: 1 };
  for (const act of [
    () => new Grid(1, 1, typo), () => Grid.fromRows(["."], typo), () => Grid.fromArrays([[0]], typo), () => Grid.fromCells(1, 1, [0], typo),
    () => Grid.fromArrays([[0]], { tiles: typo }), () => new Grid(1, 1, { frame: typo }), () => grid.set(a, typo), () => grid.setWall(a, "east", typo),
    () => grid.setLink(a, b, typo), () => grid.view(a, typo), () => grid.view(a, { cone: typo }), () => new Router(grid, typo), () => new Router(grid, { terrain: typo }),
    () => router.find(a, b, typo), () => router.field({ to: a, ...typo }), () => router.plan([], typo), () => readMap("..", typo),
  ]) refuses(act, "bad_request", /tpyo/);
});

test("a Map is not taken for an empty object", () => {
  const { grid, router } = fresh();
  const map = new Map([[0, "floor"]]);
  for (const act of [() => Grid.fromArrays([[0]], { tiles: map }), () => Grid.fromRows(["."], { legend: map }), () => new Router(grid, { terrain: map }), () => router.find(a, b, map)]) {
    refuses(act, "bad_request", /not a Map/);
  }
});

test("a vector may be iterable and have a method called floor", () => {
  const vector = { x: 1, y: 0, floor() {}, *[Symbol.iterator]() { yield* [1, 0]; } };
  assert.equal(spell(fresh().router.find([0, 0], vector).cells), "0,0 1,0");
});

test("a list may be long, but not endless", () => {
  const { router } = fresh();
  assert.equal(router.find(a, b, { avoid: new Array(300000).fill([1, 1]) }).cost, 4);
  refuses(() => router.find(a, { *[Symbol.iterator]() { for (;;) yield b; } }), "too_large", /to is too long/);
  refuses(() => Grid.fromRows(new Array(1e6).fill(".".repeat(1e6))), "too_large");
  refuses(() => Grid.fromCells(0, 1e300, []), "bad_request");
});
