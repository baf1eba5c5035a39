import { call, read } from "./engine.js";
import { want } from "./error.js";
import { type Area, type Cell, type Floor, type Frame, type Layout, layouts, type Point, type Side, sides } from "./geometry.js";
import { arraysRequest, blankRequest, cellsRequest, type GridOptions, type RowsOptions, rowsRequest, type TilesOptions } from "./making.js";
import { readFrame, readLink, readTerrain, readWall, writeLink, writeTerrain, writeWall } from "./parts.js";
import type { Link, LinkOptions, Terrain, TerrainLike, Wall, WallOptions } from "./parts.js";
import { Resource } from "./resource.js";
import { type Line, View, type ViewOptions, viewWriters } from "./view.js";
import { isRecord, Reply, Request } from "./wire.js";

/** A map: cells, thin walls between them, and links. Whatever searches or looks across it sees an edit at once. */
export class Grid extends Resource {
  readonly width: number;
  readonly height: number;
  readonly layout: Layout;
  /** They lie one below another. It is empty unless the map was made of floors. */
  readonly floors: readonly Floor[];
  readonly frame: Readonly<Required<Frame>> | undefined;
  /** The cells that rows or a file marked. No query reads them. */
  readonly start: Point | undefined;
  readonly goals: readonly Point[];

  /** Makes a map that is all floor. */
  constructor(width: number, height: number, options?: GridOptions);
  /** @internal */
  constructor(made: Reply);
  constructor(width: number | Reply, height?: number, options?: GridOptions) {
    const made = width instanceof Reply ? width : call("fromCells", blankRequest(width, height, options));
    super(made.number(), "Grid");
    this.width = made.whole();
    this.height = made.whole();
    this.layout = layouts[made.whole()];
    this.floors = made.list(() => ({ name: made.text(), x: made.whole(), y: made.whole(), width: made.whole(), height: made.whole() }));
    this.frame = readFrame(made);
    this.start = made.maybePoint();
    this.goals = made.points();
  }

  /** Makes the map that is drawn in rows of text, a character a cell. */
  static fromRows(rows: Iterable<string>, options?: RowsOptions): Grid {
    return new Grid(call("fromRows", rowsRequest(rows, options)));
  }

  /** Makes the map whose cell x,y is `rows[y][x]`. */
  static fromArrays(rows: Iterable<ArrayLike<number>>, options?: TilesOptions): Grid {
    return new Grid(call("fromCells", arraysRequest(rows, options)));
  }

  /** Makes the map whose cell x,y is `cells[y * width + x]`, from a typed array or a plain one. */
  static fromCells(width: number, height: number, cells: ArrayLike<number>, options?: TilesOptions): Grid {
    return new Grid(call("fromCells", cellsRequest(width, height, cells, options)));
  }

  /** Makes one map with a copy of each of these as a floor. Only links lead from one to another. */
  static fromFloors(floors: Record<string, Grid>): Grid {
    if (!isRecord(floors)) want("an object with a Grid for each name", "floors", floors);
    const entries = Object.entries(floors);
    const request = new Request().raw(entries.length);
    for (const [name, grid] of entries) request.text(name, "a floor's name").raw(Resource.expect<Grid>(grid, `floor ${name}`, "Grid").handle);
    return new Grid(call("fromFloors", request));
  }

  /** @internal Begins a request about this map, or about something on it. */
  request(about: Resource = this): Request {
    return new Request(this.floors).raw(about.handle);
  }

  clone(): Grid {
    return new Grid(call("clone", this.request()));
  }

  /** Returns the terrain of a cell, which outside the map is rock. */
  at(cell: Cell): Terrain {
    return readTerrain(read("at", this.request().cell(cell, "the cell")));
  }

  set(cell: Cell, terrain: TerrainLike): void {
    call("set", writeTerrain(this.request().cell(cell, "the cell"), terrain, "the terrain"));
  }

  /** Sets each cell of a rectangle that is on the map. */
  fill(area: Area, terrain: TerrainLike): void {
    call("fill", writeTerrain(this.request().rect(area, "the area"), terrain, "the terrain"));
  }

  /** Adds a terrain, or changes the one of its name in every cell at once. */
  define(terrain: Partial<Terrain> & { name: string }): void {
    if (!isRecord(terrain) || !terrain.name) want("an object with a name", "the terrain", terrain);
    call("define", writeTerrain(this.request(), terrain, "the terrain"));
  }

  terrains(): Terrain[] {
    return read("terrains", this.request()).list(readTerrain);
  }

  /** Returns the wall on one side of a cell. A one-way wall that stops the step into the cell is given at the neighbour. */
  wall(cell: Cell, side: Side): Wall | undefined {
    const reply = read("wall", this.request().cell(cell, "the cell").choice(side, "the side", sides));
    return reply.truth() ? readWall(reply) : undefined;
  }

  walls(): Wall[] {
    return read("walls", this.request()).list(readWall);
  }

  setWall(cell: Cell, side: Side, wall?: WallOptions): void {
    call("setWall", writeWall(this.request(), cell, side, wall));
  }

  removeWall(cell: Cell, side: Side): void {
    call("removeWall", this.request().cell(cell, "the cell").choice(side, "the side", sides));
  }

  links(): Link[] {
    return read("links", this.request()).list(readLink);
  }

  /** Adds a link, in place of any that gives one of its steps. */
  setLink(from: Cell, to: Cell, link?: LinkOptions): void {
    call("setLink", writeLink(this.request(), from, to, link));
  }

  /** Reports whether there was one. */
  removeLink(from: Cell, to: Cell): boolean {
    return call("removeLink", this.request().cell(from, "from").cell(to, "to")).truth();
  }

  /** Returns the cells on the map that share a side with one, whatever is there. */
  neighbors(cell: Cell): Point[] {
    return read("neighbors", this.request().cell(cell, "the cell")).points();
  }

  /** Returns the number of steps through sides that lie between two cells on open ground. */
  distance(from: Cell, to: Cell): number {
    return read("distance", this.request().cell(from, "from").cell(to, "to")).number();
  }

  /** Returns where a cell of the whole map is on its floor, if it is on one. */
  place(cell: Cell): (Point & { floor: string }) | undefined {
    const [, x, y] = this.request().cell(cell, "the cell").numbers;
    const on = this.floors.find((floor) => x >= floor.x && x < floor.x + floor.width && y >= floor.y && y < floor.y + floor.height);
    return on && { floor: on.name, x: x - on.x, y: y - on.y };
  }

  /** Returns the cell that holds a point of the frame, if any does. With floors, that is of the first unless one is named. */
  cellAt(x: number, y: number, floor?: string): Point | undefined {
    const request = this.request().number(x, "x").number(y, "y").raw(floor === undefined ? 0 : 1);
    return read("cellAt", floor === undefined ? request : request.text(floor, "the floor")).maybePoint();
  }

  /** Returns the point of the frame at the middle of a cell. */
  center(cell: Cell): Point {
    const reply = read("center", this.request().cell(cell, "the cell"));
    return { x: reply.number(), y: reply.number() };
  }

  /** Returns what is seen from a cell. Between clear cells, sight is mutual. */
  view(from: Cell, options?: ViewOptions): View {
    return new View(read("view", this.#viewer(from, options).raw(0)).points(), this.floors);
  }

  /** Returns the cells from which one is seen. The options are measured from that one. */
  seenFrom(cell: Cell, options?: ViewOptions): View {
    return new View(read("view", this.#viewer(cell, options).raw(1)).points(), this.floors);
  }

  /** Reports whether the view from one cell holds another, without working it all out. */
  sees(from: Cell, to: Cell, options?: ViewOptions): boolean {
    return read("sees", this.#viewer(from, options).cell(to, "to")).truth();
  }

  /** Returns the way of a shot. Between clear cells it hits nothing exactly when they see each other. */
  line(from: Cell, to: Cell): Line {
    const reply = read("line", this.request().cell(from, "from").cell(to, "to"));
    const cells = reply.points();
    const cell = reply.maybePoint();
    return { cells, hit: cell ? { cell } : reply.truth() ? { wall: readWall(reply) } : undefined };
  }

  #viewer(from: Cell, options: unknown): Request {
    return this.request().cell(from, "from").options(options, "options", viewWriters);
  }
}
