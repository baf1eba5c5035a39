import { type ErrorCode, refuse, WaysightError } from "./error.js";
import { stackProbe } from "./stack.js";
import { wasi } from "./wasi.js";
import { Reply, Request } from "./wire.js";

/** Those of go/internal/wire/exports_wasip1.go. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(numbers: number, bytes: number): number;
  call(op: number, numbers: number, bytes: number): number;
}

function importsOf(module: WebAssembly.Module, own: WebAssembly.ModuleImports, instance: () => Instance): WebAssembly.Imports {
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  return { wasi_snapshot_preview1: wasi(names, () => instance().memory), waysight: own };
}

/** A running WebAssembly module. */
export class Instance {
  readonly #module: WebAssembly.Module;
  readonly #exports: Exports;
  readonly #probeStack: () => void;
  readonly #ops = new Map<string, number>();
  readonly #reply = new Reply();
  #words = new Uint32Array();
  #places = 0; // an index of words
  #failure: WaysightError | undefined;

  /** It checks that the module is the file that it should be, by one op that only that has. */
  static async start(module: WebAssembly.Module, file: string, op: string, own: WebAssembly.ModuleImports = {}): Promise<Instance> {
    let started: Instance;
    try {
      const [instance, probe] = await Promise.all([WebAssembly.instantiate(module, importsOf(module, own, () => started)), stackProbe()]);
      started = new Instance(module, instance, probe);
      started.#begin();
    } catch (cause) {
      throw new WaysightError("bad_request", `that module cannot be started as ${file}: ${(cause as Error).message}`, { cause });
    }
    return started.#ops.has(op) ? started : refuse(`that module is not ${file}`);
  }

  private constructor(module: WebAssembly.Module, instance: WebAssembly.Instance, probeStack: () => void) {
    this.#module = module;
    this.#exports = instance.exports as unknown as Exports;
    this.#probeStack = probeStack;
  }

  /** Starts the module anew, if it has no imports of its own. */
  another(): Instance {
    const other: Instance = new Instance(this.#module, new WebAssembly.Instance(this.#module, importsOf(this.#module, {}, () => other)), this.#probeStack);
    other.#begin();
    return other;
  }

  #begin(): void {
    this.#exports._initialize();
    this.#places = this.#exports.reserve(256, 0) >>> 2;
    this.#send(-1, new Request()).list((reply) => this.#ops.set(reply.text(), this.#ops.size));
  }

  /** It never shrinks. */
  get memory(): ArrayBuffer {
    return this.#exports.memory.buffer;
  }

  get stopped(): boolean {
    return this.#failure !== undefined;
  }

  call(op: string, request: Request): Reply {
    return this.#send(this.#ops.get(op)!, request);
  }

  #send(op: number, { numbers, blobs, bytes }: Request): Reply {
    if (this.#failure) throw this.#failure;
    const reply = this.#reply;
    const places = this.#places;
    this.#probeStack();
    let ok;
    try {
      let words = this.#view();
      if (numbers.length > words[places + 1] || bytes > words[places + 3]) {
        this.#exports.reserve(numbers.length, bytes);
        words = this.#view();
      }
      for (let i = 0, to = words[places] >>> 3, shared = reply.numbers; i < numbers.length; i++) shared[to + i] = numbers[i];
      let to = words[places + 2];
      for (const blob of blobs ?? []) {
        reply.bytes.set(blob, to);
        to += blob.length;
      }
      ok = this.#exports.call(op, numbers.length, bytes);
    } catch (cause) {
      // Go cannot go on once an exception has passed through it. Only the host can bring that about, by refusing memory or stack.
      throw (this.#failure = new WaysightError("too_large", "the engine has stopped, as it was refused memory or stack", { cause }));
    }
    const words = this.#view();
    reply.end = (reply.at = words[places + 4] >>> 3) + words[places + 5];
    reply.byteEnd = (reply.byteAt = words[places + 6]) + words[places + 7];
    if (!ok) throw new WaysightError(reply.text() as ErrorCode, reply.text());
    return reply;
  }

  /** Growing the memory empties all views of it. */
  #view(): Uint32Array {
    if (this.#words.length === 0) {
      const { buffer } = this.#exports.memory;
      [this.#words, this.#reply.numbers, this.#reply.bytes] = [new Uint32Array(buffer), new Float64Array(buffer), new Uint8Array(buffer)];
    }
    return this.#words;
  }
}
