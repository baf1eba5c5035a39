import { type ErrorCode, WaysightError } from "./error.js";
import { wasi } from "./wasi.js";
import { Reply, Request } from "./wire.js";

/** Those of go/wire/exports_wasip1.go. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(numbers: number, bytes: number): number;
  call(op: number, numbers: number, bytes: number): number;
}

const mostBytes = 256 << 20; // in one request

/** A running WebAssembly module. */
export class Instance {
  readonly #exports: Exports;
  readonly #ops = new Map<string, number>();
  readonly #reply = new Reply();
  #words = new Uint32Array();
  #places: number; // an index of words
  #failure: WaysightError | undefined;

  static async start(module: WebAssembly.Module, own: WebAssembly.ModuleImports = {}): Promise<Instance> {
    const names = WebAssembly.Module.imports(module).map(({ name }) => name);
    const system = wasi(names, () => exports.memory.buffer);
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system, waysight: own });
    const exports = instance.exports as unknown as Exports;
    return new Instance(exports);
  }

  private constructor(exports: Exports) {
    this.#exports = exports;
    exports._initialize();
    this.#places = exports.reserve(256, 0) >>> 2;
    this.#send(-1, new Request()).list((reply) => this.#ops.set(reply.text(), this.#ops.size));
  }

  /** How much memory it has, which never shrinks. */
  get bytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  has(op: string): boolean {
    return this.#ops.has(op);
  }

  call(op: string, request: Request): Reply {
    return this.#send(this.#ops.get(op)!, request);
  }

  #send(op: number, { numbers, blobs }: Request): Reply {
    if (this.#failure) throw this.#failure;
    const reply = this.#reply;
    const places = this.#places;
    const bytes = blobs?.reduce((sum, blob) => sum + blob.length, 0) ?? 0;
    if (8 * numbers.length + bytes > mostBytes) {
      throw new WaysightError("too_large", `the arguments of one call are too large: the limit is ${mostBytes >> 20} MiB`);
    }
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
      throw (this.#failure = new WaysightError("too_large", "the engine has stopped, as it was refused memory", { cause }));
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
