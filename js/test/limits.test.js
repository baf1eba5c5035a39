import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd, Grid, memorySize, Overlay, Router } from "waysight";
import { refuses } from "./support/engine.js";

test("a map past the limit is refused", () => {
  for (const [width, height] of [[4097, 4096], [2 ** 20 + 1, 1], [2 ** 40, 2 ** 40]]) refuses(() => new Grid(width, height), "too_large");
  refuses(() => Grid.fromCells(4097, 4096, new Uint8Array(4097 * 4096)), "too_large", /16777216 cells/);
  refuses(() => Grid.fromArrays(new Array(2 ** 20).fill(new Uint8Array(2 ** 20))), "too_large", /16777216 cells/);
  const large = new Grid(4096, 2049);
  refuses(() => Grid.fromFloors({ a: large, b: large }), "too_large");
  large.dispose();
});

test("the largest map works, and filling memory with it does not stop the engine", () => {
  const grid = new Grid(4096, 4096);
  const router = new Router(grid);
  const crowd = new Crowd(router);
  const member = crowd.add([0, 0]);
  assert.equal(router.find([0, 0], [4095, 4095]).cells.length, 8191);
  const kept = [];
  const makers = [() => new Overlay(grid), () => router.field({ to: [0, 0], maxCost: 3, overlay: kept[0] }), () => grid.clone()];
  for (const make of makers) refuses(() => { for (;;) kept.push(make()); }, "too_large", /dispose of some/);
  assert.ok(memorySize() > 2 ** 30);
  assert.equal(grid.at(member).name, "floor");
  for (const object of kept) object.dispose();
  const field = router.field({ to: [0, 0], maxCost: 3 });
  assert.equal(field.cost([1, 1]), 2);
  // Otherwise the room that the next test has would depend on whether the collector has run.
  for (const object of [field, crowd, router, grid]) object.dispose();
});

test("nor does giving walls to maps that fill it", () => {
  const grids = [];
  refuses(() => { for (;;) grids.push(new Grid(4096, 4096)); }, "too_large");
  refuses(() => grids.forEach((grid) => grid.setWall([0, 0], "east")), "too_large");
  assert.equal(grids[0].wall([0, 0], "east").height, 1);
});
