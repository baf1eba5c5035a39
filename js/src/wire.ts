// The lists of numbers that a call passes each way. go/internal/wire/wire.go says what is in them.
import type { Callbacks } from "./engine.js";
import { refuse, want, WaysightError } from "./error.js";
import type { Cell, Floor, Point, Rect } from "./geometry.js";

/** Checks a value of the user's, which it calls by some role, and writes it. */
export type Writer = (request: Request, value: unknown, role: string) => unknown;

const mostWhole = 2 ** 31 - 1;
const mostItems = 2 ** 22; // in one list
const mostBytes = 256 << 20; // in one request

/** Reports whether a value is an object that keeps what it has in properties, as an array, a Map or a Promise does not. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(Symbol.toStringTag in value);

/** Returns a value that can be iterated over, as an array. */
export function listOf(value: unknown, role: string): unknown[] {
  const items = Array.isArray(value) ? value : [];
  if (items !== value) {
    if (!isIterable(value)) want("a list", role, value);
    for (const item of value) if (items.push(item) > mostItems) break;
  }
  if (items.length > mostItems) throw new WaysightError("too_large", `${role} is too long: the limit is ${mostItems} items`);
  return items;
}

const isIterable = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && typeof (value as Iterable<unknown>)[Symbol.iterator] === "function";

/** Returns some options, which may be left out, once each is known to be among some names. */
export function optionsOf(value: unknown, role: string, names: readonly string[]): Record<string, unknown> {
  if (value === undefined) return {};
  if (!isRecord(value)) want("an object", role, value);
  for (const name in value) {
    if (!names.includes(name)) refuse(`${role} has no ${JSON.stringify(name)}: there are ${names.join(", ")}`);
  }
  return value;
}

/**
 * The arguments of a call. They are gathered apart from the shared memory, since a getter of the user's may make
 * a call of its own. WebAssembly would take NaN and undefined for 0, so each is checked.
 */
export class Request {
  readonly numbers: number[] = [];
  blobs: Uint8Array[] | undefined;
  /** In all blobs. */
  bytes = 0;
  callbacks: Callbacks | undefined;
  /** Those that a cell may name. */
  readonly floors: readonly Floor[];

  constructor(floors: readonly Floor[] = []) {
    this.floors = floors;
  }

  /** Writes a number that needs no check. */
  raw(value: number): this {
    this.numbers.push(value);
    return this;
  }

  number(value: unknown, role: string): this {
    if (typeof value !== "number" || Number.isNaN(value)) want("a number", role, value);
    return this.raw(value);
  }

  whole(value: unknown, role: string): this {
    if (!Number.isInteger(value)) want("a whole number", role, value);
    return this.raw(Math.max(-mostWhole, Math.min(value as number, mostWhole)));
  }

  truth(value: unknown, role: string): this {
    if (typeof value !== "boolean") want("true or false", role, value);
    return this.raw(value ? 1 : 0);
  }

  /** Writes the index of one of some choices. */
  choice(value: unknown, role: string, choices: readonly unknown[]): this {
    const index = choices.indexOf(value);
    if (index < 0) want(`one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`, role, value);
    return this.raw(index);
  }

  text(value: unknown, role: string): this {
    if (typeof value !== "string") want("a string", role, value);
    if (value.length > 1 << 16) throw new WaysightError("too_large", `${role} is too long: the limit is 65536 characters`);
    this.raw(value.length);
    for (let i = 0; i < value.length; i++) this.raw(value.charCodeAt(i));
    return this.#checkSize();
  }

  blob(bytes: Uint8Array): this {
    return this.raw(bytes.length).rawBytes(bytes);
  }

  /** Writes bytes whose counts are written apart. */
  rawBytes(bytes: Uint8Array): this {
    (this.blobs ??= []).push(bytes);
    this.bytes += bytes.length;
    return this.#checkSize();
  }

  cell(value: unknown, role: string): this {
    if (typeof value !== "object" || value === null) want("a cell, as {x, y} or [x, y]", role, value);
    const pair = Array.isArray(value);
    if (pair && value.length !== 2) want("a cell, as {x, y} or [x, y]", role, value);
    const x = pair ? value[0] : (value as Point).x;
    const y = pair ? value[1] : (value as Point).y;
    if (typeof x !== "number" || typeof y !== "number" || (x | 0) !== x || (y | 0) !== y) {
      if (!Number.isInteger(x)) want("a whole number", `the x of ${role}`, x);
      if (!Number.isInteger(y)) want("a whole number", `the y of ${role}`, y);
      throw new WaysightError("off_map", `${role} ${x},${y} is outside the map`);
    }
    const floor = pair ? undefined : (value as { floor?: unknown }).floor;
    if (floor === undefined || typeof floor === "function") return this.raw(x).raw(y); // a vector may have a method of that name
    if (typeof floor !== "string") want("a floor's name", `the floor of ${role}`, floor);
    const on = this.floors.find(({ name }) => name === floor);
    if (!on || x < 0 || y < 0 || x >= on.width || y >= on.height) {
      throw new WaysightError("off_map", `${role} ${floor}:${x},${y} is outside the map (${on ? `that floor is ${on.width}×${on.height}` : "it has no such floor"})`);
    }
    return this.raw(on.x + x).raw(on.y + y);
  }

  cells(value: unknown, role: string): this {
    return this.list(value, role, (request, item, itemRole) => request.cell(item, itemRole));
  }

  /** One on a floor is cut to that floor. */
  rect(value: unknown, role: string): this {
    if (!isRecord(value)) want("a rectangle, as {x, y, width, height}", role, value);
    const { x, y, width, height, floor } = value as unknown as Rect & { floor?: unknown };
    this.cell({ x, y, floor }, role);
    if (!Number.isInteger(width)) want("a whole number", `the width of ${role}`, width);
    if (!Number.isInteger(height)) want("a whole number", `the height of ${role}`, height);
    if (width < 1 || height < 1) refuse(`${role} is ${width}×${height}, which holds no cell`);
    const on = this.floors.find(({ name }) => name === floor);
    return this.raw(Math.min(width, on ? on.width - x : 2 ** 32)).raw(Math.min(height, on ? on.height - y : 2 ** 32));
  }

  list(value: unknown, role: string, write: Writer): this {
    const items = listOf(value, role);
    const { length } = items;
    this.raw(length);
    for (let i = 0; i < length; i++) write(this, items[i], length > 1 ? `${role}[${i}]` : role);
    return length > 1 ? this.#checkSize() : this;
  }

  /** Writes those that are not undefined, each by its own writer. */
  options(value: unknown, role: string, writers: Record<string, Writer>): this {
    const count = this.numbers.push(0) - 1;
    if (value === undefined) return this;
    if (!isRecord(value)) want("an object", role, value);
    for (const name in value) {
      if (!Object.hasOwn(writers, name)) optionsOf(value, role, Object.keys(writers));
      const option = value[name];
      if (option === undefined) continue;
      writers[name](this.text(name, role), option, name);
      this.numbers[count]++;
    }
    return this;
  }

  #checkSize(): this {
    if (8 * this.numbers.length + this.bytes <= mostBytes) return this;
    throw new WaysightError("too_large", `the arguments of one call are too large: the limit is ${mostBytes >> 20} MiB`);
  }
}

export const number: Writer = (request, value, role) => request.number(value, role);
export const whole: Writer = (request, value, role) => request.whole(value, role);
export const truth: Writer = (request, value, role) => request.truth(value, role);
export const cells: Writer = (request, value, role) => request.cells(value, role);
export const choice = (choices: readonly unknown[]): Writer => (request, value, role) => request.choice(value, role, choices);
/** A function stays here, and only its option's name is passed. */
export const callback: Writer = (request, value, role) =>
  (request.callbacks = { ...request.callbacks, [role]: typeof value === "function" ? value : want("a function", role, value) });

/** Reports whether a value that may be one cell or a list of them is the first. A vector may be iterable. */
export const isCell = (value: unknown): value is Cell =>
  typeof value !== "object" || value === null || (Array.isArray(value) ? value.length > 0 && typeof value[0] !== "object" : "x" in value || !isIterable(value));

/** What a call returns. It lies in the shared memory, so it must be read before the next call. */
export class Reply {
  numbers: Float64Array = new Float64Array();
  bytes: Uint8Array = new Uint8Array();
  at = 0;
  end = 0;
  byteAt = 0;
  byteEnd = 0;

  number(): number {
    return this.numbers[this.at++];
  }

  /** Gives a small integer, which an object holds without a box. */
  whole(): number {
    return this.numbers[this.at++] | 0;
  }

  truth(): boolean {
    return this.number() !== 0;
  }

  text(): string {
    let text = "";
    for (let left = this.whole(); left > 0; left--) text += String.fromCharCode(this.whole());
    return text;
  }

  /** Gives a view of the shared memory. */
  blob(): Uint8Array {
    return this.bytes.subarray(this.byteAt, (this.byteAt += this.whole()));
  }

  point(): Point {
    return { x: this.whole(), y: this.whole() };
  }

  maybePoint(): Point | undefined {
    return this.truth() ? this.point() : undefined;
  }

  points(): Point[] {
    const { numbers } = this;
    const points = new Array<Point>(this.whole());
    let { at } = this;
    for (let i = 0; i < points.length; i++, at += 2) points[i] = { x: numbers[at] | 0, y: numbers[at + 1] | 0 };
    this.at = at;
    return points;
  }

  list<T>(read: (reply: this) => T): T[] {
    const items = [];
    for (let left = this.whole(); left > 0; left--) items.push(read(this));
    return items;
  }

  /** Gives a copy of some numbers. */
  floats(count = this.end - this.at): Float64Array {
    return this.numbers.slice(this.at, (this.at += count));
  }

  /** Gives the bytes that are left, as a view of the shared memory. */
  restOfBytes(): Uint8Array {
    return this.bytes.subarray(this.byteAt, this.byteEnd);
  }
}
