// The user's code runs in the midst of a call: as callbacks, and as getters.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Crowd, Grid, Overlay, Router } from "waysight";
import { refuses, spell } from "./support/engine.js";

const from = [0, 0];
const to = [7, 5];
const agents = [{ from, to }, { from: to, to: from }];

/** Each makes something that calls a hook, and returns what runs it and gives its result. */
const users = {
  where: (grid, hook, router = new Router(grid)) => () => router.find(from, [], { where: ({ x }) => (hook(), x === 7) }).cells,
  onExpand: (grid, hook, router = new Router(grid)) => () => router.find(from, to, { onExpand: hook, algorithm: "astar" }).cells,
  onProgress: (grid, hook, router = new Router(grid)) => () => router.plan(agents, { effort: 1, onProgress: () => void hook() }).paths,
  ...Object.fromEntries(Object.entries({
    find: (router) => () => router.find(from, to).cells,
    connected: (router) => () => router.connected(from, to),
    field: (router) => () => router.field({ to }).path(from).cells,
    plan: (router) => () => router.plan(agents, { effort: 1 }).paths,
    checkPlan: (router) => () => router.checkPlan([{ from, to: [1, 0] }], [[from, [1, 0]]]),
    tick(router) {
      const crowd = new Crowd(router);
      const member = crowd.add(from);
      member.setGoal(to);
      return () => {
        for (let i = 0; i < 12; i++) crowd.tick();
        return [member.x, member.y, crowd.at(member) === member];
      };
    },
  }).map(([name, use]) => [`stepCost in ${name}`, (grid, hook) => use(new Router(grid, { stepCost: () => (hook(), 1) }))])),
};

for (const [name, use] of Object.entries(users)) {
  const grid = new Grid(8, 6);
  const wanted = use(grid, () => {})();

  test(`what ${name} throws is thrown again, and leaves no trace`, () => {
    for (const thrown of [new Error("mine"), undefined]) {
      let throws = true;
      const run = use(grid, () => { if (throws) throw thrown; });
      assert.throws(run, (error) => error === thrown);
      throws = false;
      assert.deepEqual(run(), wanted);
    }
  });

  test(`${name} may read, even so that memory grows`, () => {
    const [large, field, overlay] = [new Grid(500, 500), new Router(grid).field({ to }), new Overlay(grid)];
    let calls = 0;
    const run = use(grid, () => {
      if (calls++ === 0) assert.equal(large.view(from).cells.length, 250000);
      assert.deepEqual([grid.at(from).name, grid.sees(from, to), field.cost(from), overlay.at(from).extra], ["floor", true, 12, 0]);
      refuses(() => grid.view([99, 0]), "off_map");
    });
    assert.deepEqual(run(), wanted);
    assert.ok(calls > 0);
  });

  test(`${name} may not edit or search`, () => {
    const other = new Router(grid);
    for (const hook of [() => grid.set(to, "rock"), () => other.find(from, to), () => new Grid(1, 1)]) refuses(use(grid, hook), "bad_request", /a callback may/);
  });

  test(`${name} may overflow the stack`, () => {
    const dive = () => grid.terrains().length + dive();
    assert.throws(use(grid, dive), RangeError);
    assert.deepEqual(use(grid, () => {})(), wanted);
  });
}

test("a callback may dispose of all that the search uses", () => {
  const grid = new Grid(8, 6);
  const [router, overlay] = [new Router(grid), new Overlay(grid)];
  const path = router.find(from, to, { overlay, onExpand: () => [grid, router, overlay].forEach((object) => object.dispose()) });
  assert.deepEqual([path.cost, router.disposed], [12, true]);
});

test("a step's cost that is nonsense is an error", () => {
  for (const cost of [NaN, undefined, "1", -1, 0, null]) refuses(() => new Router(new Grid(8, 6), { stepCost: () => cost }).find(from, to), "bad_request", /\d,\d/);
});

test("a getter may make calls of its own", () => {
  const router = new Router(new Grid(8, 6));
  assert.equal(spell(router.find(from, { get x() { return router.find(to, [5, 5]).cost; }, y: 0 }).cells), "0,0 1,0 2,0");
});

test("a getter is read once", () => {
  const once = (name, value) => Object.defineProperty({}, name, { enumerable: true, get: () => [value, (value = undefined)][0] });
  const grid = new Grid(8, 6);
  assert.equal(new Router(grid).find(from, [], once("where", ({ x }) => x === 2)).cost, 2);
  assert.equal(new Router(grid, once("stepCost", () => 2)).find(from, to).cost, 24);
});

test("a getter that disposes of something gets a clear error", () => {
  const router = new Router(new Grid(8, 6));
  const member = new Crowd(router).add(from);
  refuses(() => member.setGoal({ get x() { return (member.remove(), 1); }, y: 0 }), "bad_request", /removed/);
  refuses(() => router.find(from, { get x() { return (router.dispose(), 1); }, y: 0 }), "bad_request", /disposed of/);
});
