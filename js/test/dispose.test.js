import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Crowd, Grid, memorySize, Overlay, Router } from "waysight";
import { read } from "../dist/engine.js";
import { Request } from "../dist/wire.js";
import { refuses } from "./support/engine.js";

function all(width, height) {
  const grid = new Grid(width, height);
  const [router, overlay] = [new Router(grid, { moves: 8 }), new Overlay(grid)];
  overlay.setExtra([1, 1], 2);
  router.find([0, 0], [3, 3], { overlay });
  return { grid, router, overlay, field: router.field({ to: [0, 0], maxCost: 3 }), crowd: new Crowd(router) };
}

/** Collects Go's garbage, and returns the bytes that are left. */
const live = () => read("live", new Request()).number();

/**
 * Returns how many MiB what is live grows by as something is done many times, after a tenth as many to warm up.
 * The memory's size can't show a small leak: it is a high-water mark, which moves by 10 MiB with the collector's timing.
 */
async function growth(times, act) {
  for (let i = 0; i < times / 10; i++) await act();
  const before = live();
  for (let i = 0; i < times; i++) await act();
  return (live() - before) / 2 ** 20;
}

/** Asserts that nothing is left of an act, and that its garbage, hundreds of MiB in all, is collected unasked. */
async function leavesNothing(times, act) {
  const size = memorySize();
  const [left, grown] = [await growth(times, act), (memorySize() - size) / 2 ** 20];
  assert.ok(left < 0.25, `${left} MiB are left`);
  assert.ok(grown < 64, `the memory grew by ${grown} MiB`);
}

test("100,000 maps made and freed leave memory flat", () => leavesNothing(100000, () => new Grid(16, 12).dispose()));

test("so do routers, overlays, fields and crowds", () => leavesNothing(3000, () => Object.values(all(16, 12)).forEach((object) => object.dispose())));

test("so do those of a map that stays", async () => {
  const { grid, router } = all(40, 30);
  await leavesNothing(3000, () => {
    const [other, overlay, crowd] = [new Router(grid), new Overlay(grid), new Crowd(router)];
    overlay.setExtra([1, 1], 2);
    crowd.add([0, 0]).setGoal([2, 2]);
    crowd.tick();
    for (const object of [router.field({ to: [0, 0], maxCost: 3, overlay }), other, overlay, crowd]) object.dispose();
  });
});

test("the collector frees what is forgotten, and nothing else", async () => {
  const { router } = all(9, 9);
  const forget = async () => {
    all(500, 500); // some 10 MiB
    globalThis.gc();
    await setImmediate();
  };
  const left = await growth(50, forget);
  assert.ok(left < 150, `${left} MiB are left`);
  assert.equal(router.find([0, 0], [8, 0]).cost, 8);
});

test("every use after dispose throws", () => {
  const objects = all(5, 5);
  const member = objects.crowd.add([0, 0]);
  for (const object of Object.values(objects)) {
    assert.equal(object.disposed, false);
    object[Symbol.dispose]();
    object.dispose();
    assert.equal(object.disposed, true);
  }
  const methods = {
    grid: "clone at set fill terrains wall walls setWall removeWall links setLink removeLink neighbors distance place cellAt center view seenFrom sees line",
    router: "find connected field plan checkPlan", overlay: "setExtra setAvoided at clear", field: "cost next path costs cells", crowd: "add at tick",
  };
  for (const [kind, names] of Object.entries(methods)) {
    for (const name of names.split(" ")) refuses(() => objects[kind][name]([0, 0]), "bad_request", new RegExp(`this ${kind} has been disposed of`, "i"));
  }
  refuses(() => member.setGoal([1, 1]), "bad_request", /Crowd has been disposed of/);
});

test("what was made from something outlives it", () => {
  const { grid, router, overlay, field, crowd } = all(5, 5);
  grid.dispose();
  assert.equal(router.find([0, 0], [4, 0], { overlay, inSight: true, within: 1 }).cost, 3);
  router.dispose();
  const member = crowd.add([0, 0]);
  member.setGoal([1, 0]);
  crowd.tick();
  assert.deepEqual([member.arrived, field.cost([1, 0])], [true, 1]);
});
