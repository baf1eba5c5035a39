// Making, reading and editing maps. What they then answer is compared with Go in native.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Grid, Router } from "waysight";
import { contents, refuses, spell } from "./support/engine.js";

const names = (grid) => contents(grid).cells.join(" ");

test("rows, arrays and typed arrays give the same map", () => {
  const rows = [[0, 7, 0], [0, 0, 1]];
  for (const grid of [Grid.fromRows(new Set([".#.", "..#"])), Grid.fromArrays(rows), Grid.fromArrays(rows.map((row) => Int16Array.from(row))), Grid.fromCells(3, 2, Float64Array.from(rows.flat()))]) {
    assert.deepEqual([grid.width, grid.height, grid.layout, names(grid)], [3, 2, "square", "floor rock floor floor floor rock"]);
  }
  refuses(() => Grid.fromRows(["..", "."]), "bad_request");
  refuses(() => Grid.fromArrays([[0, 0], [0]]), "bad_request", /row 1 has 1/);
  refuses(() => Grid.fromCells(2, 2, [0]), "bad_request", /2×2 is 4/);
  for (const empty of [() => Grid.fromRows([]), () => Grid.fromArrays([]), () => Grid.fromFloors({}), () => new Grid(0, 1)]) refuses(empty, "bad_request");
});

test("tiles say what values mean", () => {
  assert.equal(names(Grid.fromArrays([[-1, 2, 3, 900]], { tiles: { [-1]: "floor", 2: 3, 3: { name: "ice" } } })), "floor 3 ice rock");
  assert.equal(names(Grid.fromCells(3, 1, [0, 1, 2], { tiles: [Infinity, 1] })), "rock floor rock");
  const values = Array.from({ length: 3000 }, (_, i) => i);
  assert.equal(Grid.fromCells(3000, 1, values, { tiles: (value) => (value % 2 ? "#" : ".") }).terrains().length, 2);
  refuses(() => Grid.fromCells(3000, 1, values, { tiles: (value) => 1 + value / 100 }), "too_large", /256/);
});

test("rows have a legend and marks", () => {
  const grid = Grid.fromRows(["S🌊,;G"], { legend: { "🌊": { name: "sea", blocked: true }, ",": 3, ";": 3 } });
  assert.deepEqual(grid.at([1, 0]), { name: "sea", char: "🌊", cost: 1, blocked: true, opaque: false });
  assert.deepEqual([grid.at([2, 0]).cost, grid.at([3, 0]).cost, grid.start, grid.goals], [3, 3, { x: 0, y: 0 }, [{ x: 4, y: 0 }]]);
});

test("terrains are set, filled and defined", () => {
  const grid = new Grid(3, 2);
  grid.set([0, 0], { name: "mud", cost: 2 });
  grid.set([1, 0], grid.at([0, 0]));
  grid.fill({ x: 1, y: 1, width: 1e12, height: 9 }, Infinity);
  const copy = grid.clone();
  grid.define({ name: "mud", cost: 5 });
  assert.equal(names(grid), "mud mud floor floor rock rock");
  assert.deepEqual([grid.at([1, 0]).cost, copy.at([1, 0]).cost, grid.at([-1, 0]).name], [5, 2, "rock"]);
  grid.set([2, 0], { char: "~", cost: 3 });
  assert.deepEqual([grid.at([2, 0]).char, grid.at([2, 0]).cost], ["~", 3]);
  refuses(() => grid.set([0, 0], "lava"), "bad_request", /lava/);
  refuses(() => grid.set([3, 0], "rock"), "off_map");
});

test("walls and links can be read, given back and removed", () => {
  const [grid, other] = [new Grid(3, 3), new Grid(3, 3)];
  grid.setWall([0, 0], "east", { height: 2, opaque: false });
  grid.setLink([0, 0], [2, 2], { cost: 1.5, name: "lift", oneWay: true });
  assert.deepEqual(grid.wall([0, 0], "east"), { cell: { x: 0, y: 0 }, side: "east", height: 2, solid: false, opaque: false, oneWay: false });
  assert.deepEqual(grid.links(), [{ from: { x: 0, y: 0 }, to: { x: 2, y: 2 }, cost: 1.5, oneWay: true, name: "lift" }]);
  for (const wall of grid.walls()) other.setWall(wall.cell, wall.side, wall);
  for (const link of grid.links()) other.setLink(link.from, link.to, link);
  assert.deepEqual(contents(other), contents(grid));
  grid.removeWall([1, 0], "west");
  assert.deepEqual([grid.wall([0, 0], "east"), grid.removeLink([0, 0], [2, 2]), grid.removeLink([0, 0], [2, 2]), grid.links()], [undefined, true, false, []]);
  refuses(() => grid.setWall([0, 0], "northeast"), "bad_request");
});

test("neighbours and distances follow the layout", () => {
  const [square, hexes] = [new Grid(4, 4), new Grid(4, 4, { layout: "hex-odd-r" })];
  assert.deepEqual([spell(square.neighbors([0, 0])), hexes.neighbors([1, 1]).length], ["1,0 0,1", 6]);
  assert.deepEqual([square.distance([0, 0], [1, 2]), hexes.distance([0, 0], [1, 2])], [3, 2]);
});

test("a frame leads between cells and pixels", () => {
  const grid = new Grid(4, 4, { frame: { cellWidth: 16, cellHeight: 8, originX: 100, yUp: true } });
  assert.deepEqual(grid.frame, { originX: 100, originY: 0, cellWidth: 16, cellHeight: 8, hexSide: 0, yUp: true, unit: "px" });
  assert.deepEqual([grid.center([1, 3]), grid.cellAt(124, 4), grid.cellAt(99, 4), grid.cellAt(Infinity, 4)], [{ x: 124, y: 4 }, { x: 1, y: 3 }, undefined, undefined]);
});

test("a cell or an area on a floor stays on it", () => {
  const house = Grid.fromFloors({ up: new Grid(2, 2), down: new Grid(3, 2) });
  const below = { floor: "down", x: 1, y: 0 };
  assert.deepEqual([house.place(house.cellAt(1.5, 0.5, "down")), house.place([2, 0])], [below, undefined]);
  const upstairs = { floor: "up", x: 0, y: 0, width: 9, height: 9 };
  assert.equal(new Router(house).find(below, { area: upstairs }).status, "no_path");
  house.fill(upstairs, "rock");
  assert.deepEqual([house.at([1, 1]).name, house.at(below).name], ["rock", "floor"]);
  for (const cell of [{ ...below, y: 2 }, { ...below, floor: "attic" }]) refuses(() => house.set(cell, "rock"), "off_map");
  refuses(() => house.cellAt(0, 0, "attic"), "off_map");
  refuses(() => house.at({ ...below, floor: 1 }), "bad_request", /floor's name/);
});
