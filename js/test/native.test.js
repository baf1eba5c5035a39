// Seeded edits and queries go both to the package and to `waysight batch`, which must agree on every cell and error code.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Crowd, Grid, Overlay, Router, WaysightError } from "waysight";
import { pair, pairs } from "./support/engine.js";
import { batch, scratch } from "./support/native.js";
import { random } from "./support/random.js";

const sidesOf = {
  square: ["north", "east", "south", "west"],
  r: ["east", "west", "northeast", "southeast", "southwest", "northwest"],
  q: ["north", "south", "northeast", "southeast", "southwest", "northwest"],
};
const snake = (options) => Object.fromEntries(Object.entries(options).map(([key, value]) => [key.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`), value]));
const blockedFor = (costs) => costs && Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, cost === Infinity ? "blocked" : cost]));
const ruleKeys = ({ terrain, links, ...rest }) => ({ ...snake(rest), terrain: blockedFor(terrain), link: blockedFor(links) });
const rounded = (value) => JSON.parse(JSON.stringify(value), (_, v) => (typeof v === "number" ? Math.round(v * 1e3 + 0.0137) / 1e3 : v));

/** A seeded map, and the makers of steps on it. A step is a request for batch, an act here, and what to take of batch's answer. */
function world(seed, { layout = "square", floors = false, plain = false }) {
  const { below, pick, oneIn, several } = random(seed);
  const [width, height, square, sides] = [22, 14, layout === "square", sidesOf[layout.split("-").at(-1)]];
  const draw = () => Array.from({ length: height }, () => Array.from({ length: width }, () => pick(...(plain ? ".......#" : ".........#3~"))).join(""));
  const water = { name: "water", cost: 2.5 };
  const make = (rows) => [Grid.fromRows(rows, { layout, legend: { "~": water } }), { rows }];
  const [[upper, upperFile], [lower, lowerFile]] = [make(draw()), make(draw())];
  const grid = floors ? Grid.fromFloors({ upper, lower }) : upper;
  const file = join(scratch, `${seed}.json`);
  writeFileSync(file, JSON.stringify({ waysight: 2, layout, terrains: { "~": water }, ...(floors ? { floors: [{ name: "upper", ...upperFile }, { name: "lower", ...lowerFile }] } : upperFile) }));

  const onMap = () => [below(width), below(height) + (floors ? pick(...grid.floors).y : 0)];
  const cell = () => oneIn(80, [width, 0]) ?? onMap();
  const costed = () => [...onMap(), below(40) / 4];
  const overlay = new Overlay(grid);
  const edit = (request, act) => ({ request, act: () => void act(), take: () => undefined });
  const rules = () => {
    const moves = square ? pick(4, 8, 8) : undefined;
    return {
      moves,
      corners: moves === 8 ? oneIn(2, pick("strict", "cut", "squeeze")) : undefined,
      diagonal: moves === 8 ? oneIn(6, pick(1, 1.5, 2)) : undefined,
      jumpCost: oneIn(4, below(3)),
      terrain: plain ? undefined : oneIn(4, { water: pick(0.5, Infinity) }),
      links: oneIn(5, { lift: pick(0, 7, Infinity) }),
    };
  };
  // They are kept, so that they must follow the edits.
  const units = Array.from({ length: 8 }, (_, i) => (i < 3 ? rules() : { ...rules(), turnCost: oneIn(3, 0.5), size: square ? oneIn(3, 2) : undefined }))
    .map((given) => ({ given, keys: ruleKeys(given), router: new Router(grid, given) }));
  const shared = () => ({ avoid: oneIn(4, several(5, onMap)), extra: oneIn(4, several(5, costed)), maxCost: oneIn(5, below(20)) });
  const overlaid = () => oneIn(4, [{ overlay }, { overlay: "o" }]) ?? [{}, {}];
  const viewer = () => ({ radius: oneIn(2, below(12)), cone: oneIn(3, { facing: below(360), angle: 1 + below(359) }) });

  const edits = [
    (at = cell(), terrain = plain ? pick("floor", "rock") : pick("floor", "rock", "water", "5")) => edit({ op: "set_cell", at, terrain }, () => grid.set(at, terrain)),
    ([x, y] = [below(width - 2), below(height - 2)]) => edit({ op: "set_cell", area: [x, y, 3, 2], terrain: "." }, () => grid.fill({ x, y, width: 3, height: 2 }, ".")),
    (at = cell(), side = pick(...sides), wall = { height: below(4), solid: oneIn(3), opaque: oneIn(3, false), oneWay: plain ? undefined : oneIn(4) }) =>
      edit({ op: "set_wall", at, side, ...snake(wall) }, () => grid.setWall(at, side, wall)),
    ({ cell: at, side } = pick(...grid.walls()) ?? { cell: { x: 0, y: 0 }, side: sides[0] }) =>
      oneIn(3, edit({ op: "set_wall", at: pair(at), side, remove: true }, () => grid.removeWall(at, side))),
    ...(plain ? [] : [
      (terrain = { name: "water", cost: 1 + below(9) / 2, opaque: oneIn(3) }) => edit({ op: "define", ...terrain }, () => grid.define(terrain)),
      (from = cell(), to = cell(), link = { cost: below(4), oneWay: oneIn(3), name: oneIn(2, "lift") }) =>
        edit({ op: "set_link", from, to, ...snake(link) }, () => grid.setLink(from, to, link)),
      ({ from, to } = pick(...grid.links()) ?? {}) => from && oneIn(3, edit({ op: "set_link", from: pair(from), to: pair(to), remove: true }, () => grid.removeLink(from, to))),
      ([x, y, cost] = costed()) => edit({ op: "set_overlay", name: "o", extra: [[x, y, cost]] }, () => overlay.setExtra([x, y], cost)),
    ]),
    (at = onMap()) => edit({ op: "set_overlay", name: "o", avoid: [at] }, () => overlay.setAvoided(at)),
  ];

  function path() {
    const { given, keys, router } = pick(...units);
    const [from, to, area, [own, named]] = [cell(), several(2, cell), oneIn(6, [...onMap(), 3, 2]), overlaid()];
    const line = square && !given.turnCost && !given.diagonal ? pick("smooth", "anyAngle", "costOnly", "", "") : pick("costOnly", "", "", "");
    const limit = oneIn(8, { maxExpanded: 1 + below(40), partial: oneIn(2) });
    const options = { ...shared(), ...limit, within: oneIn(5, below(5)), inSight: oneIn(8), nearest: oneIn(4), escape: oneIn(3), ...(line && { [line]: true }) };
    if (given.turnCost) options.heading = oneIn(2, pick(...sides));
    if (options.avoid) options.ignoreOwn = oneIn(2);
    const algorithm = oneIn(5, pick("bfs", "dijkstra", "astar", "jps"));
    const goals = area ? [...to, { area: { x: area[0], y: area[1], width: 3, height: 2 } }] : to;
    return {
      request: { from, to, to_area: area, ...keys, ...snake(options), ...named, algo: algorithm },
      act() {
        const { status, reached, cost, cells, waypoints, exact, jumpSteps, linkSteps } = router.find(from, goals, { ...options, ...own, algorithm });
        return [status === "found" && !reached ? "nearest" : status, cost, pairs(cells), pairs(waypoints), exact, jumpSteps.length, linkSteps];
      },
      take: (a) => [a.status, a.cost, a.cells ?? [], a.waypoints ?? [], a.exact ?? false, a.jumps ?? 0, a.link_steps ?? []],
    };
  }
  function field() {
    const [{ keys, router }, [own, named]] = [pick(...units), overlaid()];
    const query = { [pick("from", "to")]: several(2, () => pick(cell(), costed())), ...shared() };
    return {
      request: { op: "field", ...keys, ...snake(query), ...named },
      act() {
        const made = router.field({ ...query, ...own });
        const next = Array.from(made.costs(), (_, i) => made.next([i % width, Math.floor(i / width)]));
        return [[...made.costs()], pairs(next.filter(Boolean))];
      },
      take: (a) => [a.costs.flat(), a.next?.flat().filter(Boolean) ?? []],
    };
  }
  function plan() {
    const { keys, router } = pick(...units.slice(0, 3));
    const [agents, options] = [several(4, () => ({ from: cell(), to: cell() })), { effort: pick(0, 3), seed: below(9) }];
    return {
      request: { op: "agents", from: agents.map(({ from }) => from), to: agents.map(({ to }) => to), ...keys, ...options },
      act: ({ status, cost, paths } = router.plan(agents, options)) => [status, cost, paths.map(pairs)],
      take: (a) => [a.status, a.cost ?? null, a.paths ?? []],
    };
  }
  const queries = [
    path, path, path, path, path, path, field, plan,
    ({ keys, router } = pick(...units), from = cell(), to = cell()) => ({ request: { op: "connected", from, to, ...keys }, act: () => router.connected(from, to), take: (a) => a.connected }),
    (from = cell(), v = viewer()) => ({ request: { op: "view", from, radius: v.radius, ...v.cone }, act: () => pairs(grid.view(from, v)), take: (a) => a.cells }),
    (from = cell(), to = cell(), v = viewer()) => ({
      request: { op: "view", from, to, trace: true, radius: v.radius, ...v.cone },
      act: ({ cells, hit } = grid.line(from, to)) => [grid.sees(from, to, v), pairs(cells), hit && (hit.cell ? { cell: pair(hit.cell) } : { wall: { at: pair(hit.wall.cell), side: hit.wall.side } })],
      take: (a) => [a.visible, a.line, a.hit ?? undefined],
    }),
  ];

  const crowd = new Crowd(new Router(grid));
  const members = new Map();
  const herding = [
    (agent = below(1e6), at = cell()) => edit({ op: "set_agent", agent, at }, () => members.set(agent, crowd.add(at))),
    ...[
      (member, to = cell()) => [{ to }, () => member.setGoal(to)],
      (member, to = cell()) => [{ to }, () => member.setGoal(to)],
      (member, at = cell()) => pick(
        [{ at }, () => member.place(at)], [{ hold: true }, () => member.hold()], [{ to: false }, () => member.clearGoal()],
        [{ remove: true }, (agent) => members.delete(agent) && member.remove()],
      ),
    ].map((change) => () => {
      if (members.size === 0) return undefined;
      const [agent, member] = pick(...members);
      const [keys, act] = change(member);
      return edit({ op: "set_agent", agent, ...keys }, () => act(agent));
    }),
    () => ({
      request: { op: "tick" },
      act: () => (crowd.tick(), [...crowd].map((member) => [pair(member), member.arrived])),
      take: (a) => a.agents.map(({ at, arrived }) => [at, arrived]),
    }),
  ];
  const first = edit({ op: "set_overlay", name: "o", clear: true }, () => overlay.clear());
  return { file, first, next: () => pick(...pick(edits, queries, queries, herding))() };
}

const kinds = [{}, { plain: true }, { floors: true }, ...["hex-odd-r", "hex-even-r", "hex-odd-q"].map((layout) => ({ layout })), { layout: "hex-even-q", floors: true }];
for (const [seed, kind] of kinds.entries()) {
  test(`the answers are those of native Go on ${JSON.stringify(kind)}`, () => {
    const { file, first, next } = world(seed + 1, kind);
    const steps = [];
    for (let step = first; steps.length < 1200; step = next()) {
      if (!step) continue;
      try {
        steps.push({ ...step, got: { answer: step.act() } });
      } catch (error) {
        assert.ok(error instanceof WaysightError, error);
        steps.push({ ...step, got: { code: error.code }, message: error.message });
      }
    }
    const answers = batch([file], steps.map(({ request }) => request));
    for (const [i, { request, take, got, message }] of steps.entries()) {
      const wanted = answers[i].code ? { code: answers[i].code } : { answer: take(answers[i]) };
      assert.deepEqual(rounded(got), rounded(wanted), JSON.stringify({ request, got, message, native: answers[i] }));
    }
    assert.ok(steps.filter(({ got }) => got.code).length < steps.length / 4, "most steps should be answered");
    for (const code of ["off_map", "blocked", "not_exact"]) assert.ok(steps.some(({ got }) => got.code === code), code);
  });
}
