// The parts of the answers that batch has no match for, or spells otherwise.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd, Grid, Overlay, Router } from "waysight";
import { refuses, spell } from "./support/engine.js";

const grid = Grid.fromRows(["....", ".##.", "...#", "..#."]);
const router = new Router(grid);

test("where there is no path, nothing is left of the last one", () => {
  router.find([0, 0], [3, 0], { smooth: true });
  assert.deepEqual({ ...router.find([0, 0], [3, 3]), expanded: 0 }, {
    status: "no_path", cells: [], cost: Infinity, reached: false, end: undefined, waypoints: [], waypointLength: 0, exact: false, jumpSteps: [], linkSteps: [], expanded: 0,
  });
});

test("a path tells its end, its line and its jumps", () => {
  const fenced = new Grid(5, 4);
  assert.equal(new Router(fenced, { moves: 8 }).find([0, 0], [4, 3], { anyAngle: true }).waypointLength, 5);
  fenced.setWall([1, 0], "east");
  assert.deepEqual(new Router(fenced, { jumpCost: 1 }).find([0, 0], [3, 0]).jumpSteps, [1]);
  const { cells, end, cost } = router.find([0, 0], new Set([[3, 1], [3, 3]]), { costOnly: true });
  assert.deepEqual([cells, end, cost], [[], { x: 3, y: 1 }, 4]);
});

test("callbacks are given cells", () => {
  const expanded = [];
  const path = router.find([0, 0], [], { where: ({ x, y }) => x === 2 && y === 2, onExpand: (cell) => expanded.push(cell) });
  assert.deepEqual([path.cost, expanded.length, expanded[0]], [4, path.expanded, { x: 0, y: 0 }]);
  const uphill = new Router(grid, { stepCost: (from, to) => (to.x > from.x ? 3 : to.y > from.y ? Infinity : 1), minStepCost: 1 });
  assert.deepEqual([uphill.find([0, 0], [3, 0]).cost, uphill.find([3, 0], [0, 0]).cost, uphill.connected([0, 0], [0, 1])], [9, 3, false]);
});

test("a field gives costs, cells and paths, and can be filled again", () => {
  const field = router.field({ from: [0, 0], maxCost: 1 });
  assert.deepEqual(field.cells().map(({ x, y, cost }) => `${x},${y}=${cost}`).sort(), ["0,0=0", "0,1=1", "1,0=1"]);
  assert.deepEqual([field.cost([2, 0]), field.cost([-1, 0]), field.path([2, 0]).status, spell(field.path([1, 0]).cells)], [Infinity, Infinity, "no_path", "0,0 1,0"]);
  assert.equal(router.field({ to: [3, 0] }, field), field);
  assert.deepEqual([field.cost([0, 0]), spell(field.path([1, 0]).cells)], [3, "1,0 2,0 3,0"]);
  refuses(() => new Router(grid.clone()).field({ to: [0, 0] }, field), "bad_request", /another Grid/);
  refuses(() => router.field({}), "bad_request", /from or to/);
});

test("an overlay can be read and cleared", () => {
  const overlay = new Overlay(grid);
  overlay.setExtra([1, 0], 2.5);
  overlay.setAvoided([1, 0]);
  assert.deepEqual(overlay.at([1, 0]), { extra: 2.5, avoided: true });
  overlay.setAvoided([1, 0], false);
  assert.equal(router.find([0, 0], [1, 0], { overlay }).cost, 3.5);
  overlay.clear();
  assert.deepEqual(overlay.at([1, 0]), { extra: 0, avoided: false });
  refuses(() => router.find([0, 0], [1, 0], { overlay: new Overlay(grid.clone()) }), "bad_request");
});

test("view, has, sees and seenFrom agree", () => {
  const open = router.field({ from: [0, 0] }).cells();
  for (const from of open) {
    const [view, seenFrom] = [grid.view(from), grid.seenFrom(from)];
    assert.deepEqual([...view], view.cells);
    for (const to of open) assert.deepEqual([view.has(to), seenFrom.has(to)], [grid.sees(from, to), grid.sees(to, from)]);
  }
});

test("a line says what it hits, if anything", () => {
  const walled = new Grid(2, 2);
  walled.setWall([0, 1], "east");
  const hits = [[[0, 0], [1, 0]], [[0, 1], [1, 1]]].map(([from, to]) => walled.line(from, to).hit);
  assert.deepEqual(hits, [undefined, { wall: walled.wall([0, 1], "east") }]);
});

test("a plan can be checked, and stopped", () => {
  const agents = [{ from: [0, 0], to: [3, 0] }, { from: [3, 0], to: [0, 0] }];
  const told = [];
  const plan = router.plan(agents, { seconds: 1000, onProgress: (progress) => !told.push(progress.cost) });
  assert.deepEqual([told, plan.lowerBound, plan.makespan + 1], [[plan.cost], 6, Math.max(...plan.paths.map(({ length }) => length))]);
  assert.equal(router.checkPlan(agents, plan.paths), plan.cost);
  refuses(() => router.checkPlan(agents, agents.map(({ from, to }) => router.find(from, to).cells)), "bad_request");
  assert.equal(router.plan(agents.slice(1), { seconds: 1000 }).optimal, true);
  const none = new Router(new Grid(4, 1)).plan(agents);
  assert.deepEqual([none.status, typeof none.reason, none.cost], ["no_plan", "string", Infinity]);
});

test("members come and go", () => {
  const crowd = new Crowd(router);
  const [goat, hen] = [crowd.add([0, 0]), crowd.add([3, 0])];
  goat.remove();
  goat.remove();
  const fox = crowd.add([0, 1]);
  fox.setGoal(hen);
  assert.deepEqual([spell(crowd), crowd.size, fox.goal, crowd.at([0, 0])], ["3,0 0,1", 2, { x: 3, y: 0 }, undefined]);
  assert.equal(crowd.at([0, 1]), fox);
  refuses(() => goat.hold(), "bad_request", /removed/);
  refuses(() => crowd.add(hen), "blocked");
});
