// The host's stack is far smaller than Go's, and an overflow within Go would stop the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd, Grid, Router } from "waysight";
import { init as initFiles, readMap } from "waysight/files";
import { refuses } from "./support/engine.js";

test("the engine outlives a program that recurses without end", () => {
  const grid = new Grid(30, 30);
  const dive = () => grid.terrains() + dive();
  for (let i = 0; i < 3; i++) assert.throws(dive, RangeError);
  for (let i = 0; i < 2000; i++) new Grid(100, 100).dispose(); // so that Go collects
  assert.equal(new Router(grid).find([0, 0], [5, 5]).cost, 10);
});

test("files may nest as deeply as in Go, and no more", async () => {
  await initFiles();
  const tiled = { type: "map", orientation: "orthogonal", width: 1, height: 1, tilewidth: 8, tileheight: 8, tilesets: [], layers: "HERE" };
  const files = [
    (n) => `{"waysight":1,"rows":["."],"meta":${"[".repeat(n)}${"]".repeat(n)}}`,
    (n) => JSON.stringify(tiled).replace('"HERE"', `${'[{"type":"group","layers":'.repeat(n / 2)}[]${"}]".repeat(n / 2)}`),
    (n) => `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">${"<group>".repeat(n)}${"</group>".repeat(n)}</map>`,
  ];
  for (const file of files) {
    assert.equal(readMap(file(990)).grid.width, 1);
    assert.throws(() => readMap(file(200000)), { name: "WaysightError", message: /1000/ });
  }
  for (const nested of ["[".repeat(200000), "- ".repeat(200000), "{a: ".repeat(9000)]) {
    assert.throws(() => readMap(`image: a.pgm\nresolution: 1\norigin:\n  ${nested}`, { format: "ros" }), ({ name, message }) => name === "WaysightError" && !/stopped/.test(message));
  }
  refuses(() => readMap(Array.from({ length: 100000 }).reduce((inner) => [inner], [])), "bad_request");
  assert.equal(readMap("..").grid.width, 2);
});

test("one member may push a queue of 60,000", () => {
  const crowd = new Crowd(new Router(new Grid(60009, 1)));
  const members = Array.from({ length: 60000 }, (_, x) => crowd.add([x, 0]));
  members[0].setGoal([60008, 0]);
  for (let i = 0; i < 4; i++) crowd.tick();
  assert.deepEqual([members[0].x, members.at(-1).x], [4, 60003]);
});
