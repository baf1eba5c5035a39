/// <reference lib="esnext.disposable" preserve="true" />
import { read } from "./engine.js";
import { refuse, want } from "./error.js";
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

  /** @internal */
  constructor(handle: number) {
    this.#handle = handle;
    forgotten.register(this, handle, this);
  }

  get disposed(): boolean {
    return this.#handle === 0;
  }

  /** Frees it, after which any other use throws. What was made from it, such as a Router from a Grid, goes on working. */
  dispose(): void {
    if (this.#handle === 0) return;
    forgotten.unregister(this);
    free(this.#handle);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  get handle(): number {
    return this.#handle || refuse(`this ${this.constructor.name} has been disposed of`);
  }
}

/** @internal Returns a value of the user's, once it is known to be of some class. */
export function instanceOf<T>(value: unknown, role: string, type: { prototype: T; name: string }): T {
  if (!Object.prototype.isPrototypeOf.call(type.prototype, value as object)) want(`a ${type.name}`, role, value);
  return value as T;
}
