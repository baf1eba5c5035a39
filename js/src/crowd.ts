import { call, read } from "./engine.js";
import { refuse } from "./error.js";
import type { Cell, Point } from "./geometry.js";
import { Resource } from "./resource.js";
import type { Router } from "./router.js";
import type { Request } from "./wire.js";

/** Moves agents a tick at a time, so that none collides, while their goals and the map change. */
export class Crowd extends Resource implements Iterable<Member> {
  readonly router: Router;
  readonly #members = new Set<Member>();
  readonly #byNumber: (Member | undefined)[] = [];

  /** The rules may have no turn cost, and no size above 1. */
  constructor(router: Router) {
    super(call("crowd", Resource.expect<Router>(router, "the router", "Router").grid.request(router)).number(), "Crowd");
    this.router = router;
  }

  get size(): number {
    return this.#members.size;
  }

  /** Puts a new member, with no goal, in a free cell. */
  add(cell: Cell): Member {
    const request = this.request().cell(cell, "the cell");
    const number = call("add", request).whole();
    const member = new Member(this, number, request.numbers[1], request.numbers[2]);
    this.#members.add((this.#byNumber[number] = member));
    return member;
  }

  /** Returns the member in a cell, if there is one. */
  at(cell: Cell): Member | undefined {
    const reply = read("occupant", this.request().cell(cell, "the cell"));
    return reply.truth() ? this.#byNumber[reply.whole()] : undefined;
  }

  /** Has each member take a step or wait. */
  tick(): void {
    const reply = call("tick", this.request(), this.router.callbacks);
    for (const member of this.#byNumber) member?.moved(reply.whole(), reply.whole());
  }

  /** Yields the members in the order in which they were added. */
  [Symbol.iterator](): Iterator<Member> {
    return this.#members.values();
  }

  /** @internal */
  request(): Request {
    return this.router.grid.request(this);
  }

  /** @internal */
  forget(number: number): void {
    this.#members.delete(this.#byNumber[number]!);
    this.#byNumber[number] = undefined;
  }
}

/** An agent in a Crowd. With no goal it stays where it is, but gives way. It can be given wherever a cell is. */
export class Member implements Readonly<Point> {
  readonly #crowd: Crowd;
  #number: number | undefined;
  #x: number;
  #y: number;
  #goal: Point | undefined;

  /** @internal */
  constructor(crowd: Crowd, number: number, x: number, y: number) {
    this.#crowd = crowd;
    this.#number = number;
    this.#x = x;
    this.#y = y;
  }

  // As for a Resource.
  get [Symbol.toStringTag](): string {
    return "Member";
  }

  get x(): number {
    return this.#x;
  }

  get y(): number {
    return this.#y;
  }

  get goal(): Readonly<Point> | undefined {
    return this.#goal;
  }

  /** It stands on its goal. It keeps that goal, and comes back after giving way. */
  get arrived(): boolean {
    return this.#goal?.x === this.#x && this.#goal.y === this.#y;
  }

  /** Sends it to a cell. Of members with one goal, the first there has it, and the others gather round. A blocked goal is an error; while one is out of reach, it waits. */
  setGoal(to: Cell): void {
    const goal = this.#point(to, "the goal");
    call("setGoal", this.#request().raw(1).raw(goal.x).raw(goal.y));
    this.#goal = Object.freeze(goal);
  }

  clearGoal(): void {
    call("setGoal", this.#request().raw(0));
    this.#goal = undefined;
  }

  /** Keeps it where it is in the next tick. */
  hold(): void {
    call("hold", this.#request());
  }

  /** Puts it in a free cell at once. */
  place(cell: Cell): void {
    const { x, y } = this.#point(cell, "the cell");
    call("place", this.#request().raw(x).raw(y));
    this.moved(x, y);
  }

  /** Takes it out of its crowd for good. */
  remove(): void {
    if (this.#number === undefined) return;
    if (!this.#crowd.disposed) call("remove", this.#request());
    this.#crowd.forget(this.#number);
    this.#number = this.#goal = undefined;
  }

  /** @internal */
  moved(x: number, y: number): void {
    this.#x = x;
    this.#y = y;
  }

  /** It is read before the member's number is, since a getter may remove that. */
  #point(cell: Cell, role: string): Point {
    const [, x, y] = this.#crowd.request().cell(cell, role).numbers;
    return { x, y };
  }

  #request(): Request {
    return this.#crowd.request().raw(this.#number ?? refuse("this Member has been removed"));
  }
}
