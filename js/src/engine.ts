// The one instance of the engine, and the user's functions that it calls.
import { refuse, want } from "./error.js";
import type { Point } from "./geometry.js";
import { Instance } from "./instance.js";
import { compile, type WasmSource } from "./load.js";
import type { Progress } from "./plan.js";
import type { Reply, Request } from "./wire.js";

/** @internal */
export interface Callbacks {
  stepCost?: (from: Point, to: Point) => number;
  where?: (cell: Point) => unknown;
  onExpand?: (cell: Point) => unknown;
  onProgress?: (progress: Progress) => unknown;
}

/** A call that has callbacks, and what one has thrown. */
interface Running {
  callbacks: Callbacks;
  thrown?: [unknown];
}

let instance: Instance | undefined;
let starting: Promise<void> | undefined;
let running: Running | undefined;

/**
 * Loads the engine. Await it once, before anything else; every other call is then synchronous.
 * @param wasm Where waysight.wasm is, if not beside this module.
 */
export function init(wasm?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  const start = async () => {
    const module = await compile(wasm ?? new URL("./waysight.wasm", import.meta.url));
    instance = await Instance.start(module, "waysight.wasm", "find", { callBack });
  };
  return (starting ??= start().catch((error) => {
    starting = undefined; // so that it can be tried again
    throw error;
  }));
}

/** The size in bytes of the engine's memory. That is reused, but never given back. */
export function memorySize(): number {
  return instance?.memory.byteLength ?? 0;
}

// The numbers are those of go/internal/engine/engine.go. An exception must not pass through Go, so it waits for the call to end.
function callBack(which: number, a: number, b: number, c: number, d: number): number {
  const call = running;
  if (!call || call.thrown) return NaN; // which fails a step, refuses a cell and ends a plan
  const { stepCost, where, onExpand, onProgress } = call.callbacks;
  try {
    switch (which) {
      case 0: {
        const cost = stepCost!({ x: a, y: b }, { x: c, y: d });
        return typeof cost === "number" ? cost : want("a number", `what stepCost returns for ${a},${b} to ${c},${d}`, cost);
      }
      case 1:
        return where!({ x: a, y: b }) ? 1 : 0;
      case 2:
        onExpand!({ x: a, y: b });
        return 0;
      default:
        return onProgress!({ cost: a, lowerBound: b, seconds: c }) === false ? 0 : 1;
    }
  } catch (error) {
    call.thrown = [error];
    return NaN;
  }
}

/** @internal Makes a call that is safe in the midst of a search. */
export function read(op: string, request: Request): Reply {
  return (instance ?? refuse("waysight is not loaded: await init() first")).call(op, request);
}

/** @internal Makes any other. It is given the callbacks of the Router, if it is about one. */
export function call(op: string, request: Request, ofRouter?: Callbacks): Reply {
  const callbacks = request.callbacks ? { ...ofRouter, ...request.callbacks } : ofRouter;
  if (running) refuse("a callback may read maps, sight, overlays and fields, but may not edit or search");
  if (!callbacks) return read(op, request);
  const own: Running = (running = { callbacks });
  let reply;
  try {
    reply = read(op, request);
  } catch (error) {
    own.thrown ??= [error];
  }
  running = undefined;
  if (own.thrown) throw own.thrown[0];
  return reply!;
}
