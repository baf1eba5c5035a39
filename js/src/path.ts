// What a query for a path may ask, and what it gets.
import { want } from "./error.js";
import { type Area, type Cell, type Point, type Side, sides } from "./geometry.js";
import type { Overlay } from "./overlay.js";
import { Resource } from "./resource.js";
import { callback, cells, choice, isCell, listOf, number, type Reply, type Request, truth, whole, type Writer } from "./wire.js";

/** A cell, and a cost that goes with it. */
export type CostedCell = Readonly<Point & { floor?: string; cost: number }> | readonly [x: number, y: number, cost: number];

/** Where a path may end: a cell, or any cell of a rectangle. */
export type Goal = Cell | { readonly area: Area };

/** What both a path and a field may ask. */
export interface QueryOptions {
  /** The way that the unit faces at the start. A first step in another direction pays the turn cost. */
  heading?: Side;
  /** Cells that it may not step onto. */
  avoid?: Iterable<Cell>;
  /** Cells that cost more, by 0 to 1000. Those for one cell add up. */
  extra?: Iterable<CostedCell>;
  overlay?: Overlay;
  /** Ignore the avoided cells that the unit itself covers at its start. */
  ignoreOwn?: boolean;
  /** Nothing dearer is found, and the search goes no further. */
  maxCost?: number;
}

export interface PathOptions extends QueryOptions {
  /** End at most this far from a goal, which may be blocked. 1 is beside it, and 1.5 adds the corners. */
  within?: number;
  /** End where a goal is seen. */
  inSight?: boolean;
  /** End only at a cell that this accepts. With no goals, any such cell will do. */
  where?: (cell: Point) => unknown;
  /** If no goal can be reached, or none within `maxCost`, end as near to one as can be. */
  nearest?: boolean;
  /** Let the start be blocked, and leave it by the shortest way. */
  escape?: boolean;
  /** Also give `waypoints`, for a unit that is a point. */
  smooth?: boolean;
  /** Give as `waypoints` the shortest line on which a unit that fills its cells clips nothing. */
  anyAngle?: boolean;
  /** Give no cells, which is quicker. */
  costOnly?: boolean;
  /** Give up rather than expand more cells than this. */
  maxExpanded?: number;
  /** On giving up, give the path to the cell that was nearest to a goal. */
  partial?: boolean;
  /** All give a cheapest path. To name one that would not is the error `not_exact`. */
  algorithm?: "auto" | "bfs" | "dijkstra" | "astar" | "jps";
  /** Is told of each cell as it is expanded. */
  onExpand?: (cell: Point) => void;
}

/** The answer to a query. It is plain data, and needs no disposing of. */
export interface Path {
  status: "found" | "no_path" | "gave_up";
  /** From the start to the end, both included. It is empty if there is no path. */
  cells: Point[];
  /** It is Infinity if there is no path. */
  cost: number;
  /** It ends at a goal, and not merely as near as can be. */
  reached: boolean;
  /** The last cell, also with `costOnly`. */
  end: Point | undefined;
  /** With `smooth` or `anyAngle`: cells between which the unit can go straight. */
  waypoints: Point[];
  /** The length of the line through those. */
  waypointLength: number;
  /** With `anyAngle`: that line is the shortest. Where costs differ, it is a cheapest path pulled tight. */
  exact: boolean;
  /** The indices in `cells` of those that are left by a jump. */
  jumpSteps: number[];
  /** The same for links. */
  linkSteps: number[];
  expanded: number;
}

/** @internal Writes a cell, and returns the cost that it may have. */
export function writeCosted(request: Request, value: unknown, role: string): unknown {
  const triple = Array.isArray(value) && value.length === 3;
  request.cell(triple ? value.slice(0, 2) : value, role);
  if (triple && value[2] === undefined) want("a number", `the cost of ${role}`, value[2]);
  return triple ? value[2] : (value as { cost?: unknown }).cost;
}

/** @internal */
export const queryWriters: Record<keyof QueryOptions, Writer> = {
  heading: choice(sides),
  avoid: cells,
  extra: (request, value, role) => request.list(value, role, (_, item, role) => request.number(writeCosted(request, item, role), `the cost of ${role}`)),
  overlay: (request, value, role) => request.raw(Resource.expect<Overlay>(value, role, "Overlay").handle),
  ignoreOwn: truth,
  maxCost: number,
};

/** @internal */
export const pathWriters: Record<keyof PathOptions, Writer> = {
  ...queryWriters,
  within: number,
  inSight: truth,
  where: callback,
  nearest: truth,
  escape: truth,
  smooth: truth,
  anyAngle: truth,
  costOnly: truth,
  maxExpanded: whole,
  partial: truth,
  algorithm: choice(["auto", "bfs", "dijkstra", "astar", "jps"]),
  onExpand: callback,
};

const isArea = (goal: unknown): goal is { area: unknown } => typeof goal === "object" && goal !== null && "area" in goal && !("x" in goal);

/** @internal Writes the cells among some goals, and then the areas. */
export function writeGoals(request: Request, to: unknown): Request {
  const one = isCell(to);
  if (one && !isArea(to)) return request.raw(1).cell(to, "to").raw(0);
  const goals = one ? [to] : Array.from(listOf(to, "to"));
  request.cells(goals.filter((goal) => !isArea(goal)), "to");
  return request.list(goals.filter(isArea), "area", (_, goal, role) => request.rect((goal as { area: unknown }).area, role));
}

const statuses = ["found", "no_path", "gave_up"] as const;
const readWhole = (reply: Reply) => reply.whole();

/** @internal */
export function readPath(reply: Reply): Path {
  const status = statuses[reply.whole()];
  const expanded = reply.number();
  const some = reply.truth();
  return {
    status,
    cost: some ? reply.number() : Infinity,
    reached: some && reply.truth(),
    end: some ? reply.point() : undefined,
    cells: some ? reply.points() : [],
    waypoints: some ? reply.points() : [],
    waypointLength: some ? reply.number() : 0,
    exact: some && reply.truth(),
    jumpSteps: some ? reply.list(readWhole) : [],
    linkSteps: some ? reply.list(readWhole) : [],
    expanded,
  };
}
