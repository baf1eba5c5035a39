import { call, type Callbacks } from "./engine.js";
import { refuse, want } from "./error.js";
import { Field, type FieldQuery, writeFieldQuery } from "./field.js";
import type { Cell, Point } from "./geometry.js";
import type { Grid } from "./grid.js";
import { type Goal, type Path, type PathOptions, pathWriters, readPath, writeGoals } from "./path.js";
import { type Agent, type Plan, type PlanOptions, planWriters, readPlan, writeAgents } from "./plan.js";
import { Resource } from "./resource.js";
import { callback, cells, choice, isRecord, number, type Writer } from "./wire.js";

/** How one kind of unit moves. A step costs the entered cell's cost times its length. */
export interface Rules {
  /** The default is 4. On hexes, leave out this, `corners`, `diagonal` and `size`. */
  moves?: 4 | 8;
  /** Of the two ways round a diagonal step's corner, "strict", the default, needs both open, and "cut" one. "squeeze" also passes between two blocked cells. */
  corners?: "strict" | "cut" | "squeeze";
  /** The length of a diagonal step, from 1 to 2, in place of √2. */
  diagonal?: number;
  /** Lets the unit jump walls that are not solid, for this much times their height. */
  jumpCost?: number;
  /** What a step pays for changing direction. */
  turnCost?: number;
  /** The side of the square that the unit covers. Its cell is the top left one. */
  size?: number;
  /** Its own costs for terrains, by name or character. A cost opens a blocked one, and Infinity closes any. */
  terrain?: Record<string, number>;
  /** The same for links, by name. */
  links?: Record<string, number>;
  /** Gives the cost of each legal step, as for slopes, or Infinity to forbid it. It makes searches much slower. */
  stepCost?: (from: Point, to: Point) => number;
  /** The least that `stepCost` gives. The default is 0.001, and the higher it is, the faster the search. */
  minStepCost?: number;
}

const costs: Writer = (request, value, role) => {
  if (!isRecord(value)) want("an object with a cost for each name", role, value);
  const entries = Object.entries(value);
  request.raw(entries.length);
  for (const [name, cost] of entries) request.text(name, role).number(cost, `${role}[${JSON.stringify(name)}]`);
};

// In Go, 0 would mean that these were left out.
const aboveZero = (check: "number" | "whole"): Writer => (request, value, role) => request[check](value === 0 ? want("above 0", role, value) : value, role);

const ruleWriters: Record<keyof Rules, Writer> = {
  moves: choice([4, 8]),
  corners: choice(["strict", "cut", "squeeze"]),
  diagonal: aboveZero("number"),
  jumpCost: number,
  turnCost: number,
  size: aboveZero("whole"),
  terrain: costs,
  links: costs,
  stepCost: callback,
  minStepCost: aboveZero("number"),
};

/** Finds cheapest paths on one map for one kind of unit. Keep it: it follows edits to the map by itself. */
export class Router extends Resource {
  readonly grid: Grid;
  /** @internal */
  readonly callbacks: Callbacks | undefined;

  constructor(grid: Grid, rules?: Rules) {
    const request = Resource.expect<Grid>(grid, "the grid", "Grid").request().options(rules, "rules", ruleWriters);
    const { callbacks } = request;
    super(call("router", request).number(), "Router");
    this.grid = grid;
    this.callbacks = callbacks;
  }

  /** Finds a cheapest path to a goal, or to whichever of several is cheapest. */
  find(from: Cell, to: Goal | Iterable<Goal>, options?: PathOptions): Path {
    const request = writeGoals(this.grid.request(this).cell(from, "from"), to).options(options, "options", pathWriters);
    return readPath(call("find", request, this.callbacks));
  }

  /** Reports whether there is a path. Once it has been asked a few times, that takes no search. */
  connected(from: Cell, to: Cell): boolean {
    return call("connected", this.grid.request(this).cell(from, "from").cell(to, "to"), this.callbacks).truth();
  }

  /**
   * Finds the costs of all cells in reach.
   * @param into A Field of the same map to fill again and return, in place of a new one.
   */
  field(query: FieldQuery, into?: Field): Field {
    const request = this.grid.request(this).raw(into === undefined ? 0 : 1);
    if (into !== undefined) {
      if (Resource.expect<Field>(into, "into", "Field").grid !== this.grid) refuse("the Field to fill is of another Grid");
      request.raw(into.handle);
    }
    const reply = call("field", writeFieldQuery(request, query), this.callbacks);
    return into ?? new Field(reply.number(), this.grid);
  }

  /** Plans the ways of many agents, so that none collides. The rules may have no turn cost, and no size above 1. */
  plan(agents: Iterable<Agent>, options?: PlanOptions): Plan {
    const request = writeAgents(this.grid.request(this), agents).options(options, "options", planWriters);
    return readPlan(call("plan", request, this.callbacks));
  }

  /** Returns the cost of a plan from any source. It throws for a step that is illegal or collides. */
  checkPlan(agents: Iterable<Agent>, paths: Iterable<Iterable<Cell>>): number {
    return call("check", writeAgents(this.grid.request(this), agents).list(paths, "paths", cells), this.callbacks).number();
  }
}
