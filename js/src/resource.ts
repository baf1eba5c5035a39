/// <reference lib="esnext.disposable" preserve="true" />
import { read } from "./engine.js";
import { refuse, want, withArticle } from "./error.js";
import { Request } from "./wire.js";

const free = (handle: number) => read("free", new Request().raw(handle));

const forgotten = new FinalizationRegistry<number>((handle) => {
  try {
    free(handle);
  } catch {
    // The engine has stopped, and has said so.
  }
});

/**
 * Something that has memory in the engine. Free that by `dispose()` or `using`. The collector does so too, but cannot
 * tell how large it is, so it may take its time.
 */
export abstract class Resource implements Disposable {
  #handle: number;
  readonly #kind: string; // as a minifier renames classes

  /** @internal */
  constructor(handle: number, kind: string) {
    this.#kind = kind;
    this.#handle = handle;
    forgotten.register(this, handle, this);
  }

  get disposed(): boolean {
    return this.#handle === 0;
  }

  /** Frees it, after which any other use throws. What was made from it, such as a Router from a Grid, goes on working. */
  dispose(): void {
    if (this.#handle === 0) return;
    free(this.#handle);
    forgotten.unregister(this);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  // It also keeps Vue from wrapping this in a proxy, through which private fields cannot be read.
  get [Symbol.toStringTag](): string {
    return #kind in this ? this.#kind : "Object";
  }

  /** @internal Returns a value of the user's, once it is known to be of some kind. */
  static expect<T extends Resource>(value: unknown, role: string, kind: string): T {
    if (typeof value !== "object" || value === null || !(#kind in value) || value.#kind !== kind) want(withArticle(kind), role, value);
    return value as T;
  }

  /** @internal */
  get handle(): number {
    return this.#handle || refuse(`this ${this.#kind} has been disposed of`);
  }
}
