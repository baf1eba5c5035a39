// What a plan for many agents may ask, and what it gets.
import { want } from "./error.js";
import type { Cell, Point } from "./geometry.js";
import { callback, isRecord, type Reply, type Request, whole, type Writer } from "./wire.js";

export interface Agent {
  from: Cell;
  to: Cell;
}

/** The cheapest plan so far. */
export interface Progress {
  cost: number;
  lowerBound: number;
  /** Since the call began. */
  seconds: number;
}

/** How long to go on making a plan cheaper. The call blocks meanwhile, so a long one belongs in a Worker. */
export interface PlanOptions {
  /** Counted work, which gives the same plan everywhere. 0 takes the first plan. The default is 1000, or no limit with `seconds`. */
  effort?: number;
  seconds?: number;
  seed?: number;
  /** Is told of the first plan and of each cheaper one. If it returns false, that one is given. */
  onProgress?: (progress: Progress) => unknown;
}

/** A plan has no collision, but is not promised to be the cheapest. It is plain data, and needs no disposing of. */
export interface Plan {
  /** That there is no plan is proven. After giving up, there may be one. */
  status: "found" | "no_plan" | "gave_up";
  /** Why there is none, for people to read. */
  reason?: string;
  /** Each agent's cell at each tick, from 0 to its last arrival. It is empty if there is no plan. */
  paths: Point[][];
  /** That of all steps, plus 1 for each wait in `paths`. It is Infinity if there is no plan. */
  cost: number;
  /** The sum of what each agent would pay alone. */
  lowerBound: number;
  /** The tick of the last arrival. */
  makespan: number;
  /** It is proven that no plan is cheaper. */
  optimal: boolean;
}

/** @internal */
export const planWriters: Record<keyof PlanOptions, Writer> = {
  effort: whole,
  seconds: (request, value, role) => request.raw(typeof value === "number" && value >= 0 ? value : want("a number from 0", role, value)),
  seed: (request, value, role) => request.raw(Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : want("a whole number from 0", role, value)),
  onProgress: callback,
};

/** @internal */
export function writeAgents(request: Request, agents: unknown): Request {
  return request.list(agents, "agents", (_, agent, role) => {
    if (!isRecord(agent)) want("an object with from and to", role, agent);
    request.cell(agent.from, `${role}.from`).cell(agent.to, `${role}.to`);
  });
}

/** @internal */
export function readPlan(reply: Reply): Plan {
  const status = (["found", "no_plan", "gave_up"] as const)[reply.whole()];
  if (status !== "found") return { status, reason: reply.text(), paths: [], cost: Infinity, lowerBound: 0, makespan: 0, optimal: false };
  const plan: Plan = { status, paths: [], cost: reply.number(), lowerBound: reply.number(), makespan: reply.whole(), optimal: reply.truth() };
  while (reply.at < reply.end) plan.paths.push(reply.points());
  return plan;
}
