// Terrains, walls, links and frames: what they are, and how they cross the wire.
import { want } from "./error.js";
import { type Cell, type Frame, type Point, type Side, sides } from "./geometry.js";
import { isRecord, optionsOf, type Reply, type Request } from "./wire.js";

/** What a cell is made of. */
export interface Terrain {
  name: string;
  /** What stands for it in rows of text. */
  char: string;
  /** The price of a straight step into the cell, from 0.001 to 1000. */
  cost: number;
  /** It stops movement. */
  blocked: boolean;
  /** It stops sight. */
  opaque: boolean;
}

/**
 * A terrain, as you give one: its name or character, such as "floor" or "#"; a cost, with Infinity for rock; or some
 * of its fields, where the defaults are those of floor.
 */
export type TerrainLike = string | number | Partial<Terrain>;

/** A thin wall, on the edge between two cells. */
export interface WallOptions {
  /** What a jump's cost is multiplied by, from 0 to 9. The default is 1. At 0 it stops nobody, unless it is solid. */
  height?: number;
  /** It cannot be jumped. */
  solid?: boolean;
  /** It stops sight, as it does by default. */
  opaque?: boolean;
  /** It stops only the step that leaves its cell through its side. */
  oneWay?: boolean;
}

export interface Wall extends Required<WallOptions> {
  cell: Point;
  side: Side;
}

/** Stairs, a lift or a portal, which joins any two cells. */
export interface LinkOptions {
  /** What it costs on top of the cell that it leads to, from 0 to 1000. */
  cost?: number;
  oneWay?: boolean;
  /** Links may share one, by which a Router's rules can give them another cost. */
  name?: string;
}

export interface Link extends Required<LinkOptions> {
  from: Point;
  to: Point;
}

/** @internal */
export function codePoint(char: unknown, role: string): number {
  if (typeof char !== "string" || [...char].length !== 1) want("one character", role, char);
  return char.codePointAt(0)!;
}

/** @internal As readTerrain in go/internal/engine takes it. */
export function writeTerrain(request: Request, value: unknown, role: string): Request {
  if (typeof value === "string") return request.raw(0).text(value, role);
  if (typeof value === "number") return request.raw(1).number(value, role);
  if (!isRecord(value)) want("a terrain's name, cost or fields", role, value);
  const { name = "", char, cost = 1, blocked = false, opaque = false } = optionsOf(value, role, ["name", "char", "cost", "blocked", "opaque"]);
  request.raw(2).text(name, "name").raw(char === undefined ? 0 : codePoint(char, "char"));
  return request.number(cost, "cost").truth(blocked, "blocked").truth(opaque, "opaque");
}

/** @internal */
export const readTerrain = (reply: Reply): Terrain => ({
  name: reply.text(),
  char: String.fromCodePoint(reply.whole()),
  cost: reply.number(),
  blocked: reply.truth(),
  opaque: reply.truth(),
});

/** @internal */
export function writeWall(request: Request, cell: Cell, side: Side, options: unknown): Request {
  const { height = 1, solid = false, opaque = true, oneWay = false } = optionsOf(options, "a wall", ["height", "solid", "opaque", "oneWay", "cell", "side"]);
  request.cell(cell, "the cell").choice(side, "the side", sides);
  return request.whole(height, "height").truth(solid, "solid").truth(opaque, "opaque").truth(oneWay, "oneWay");
}

/** @internal */
export const readWall = (reply: Reply): Wall => ({
  cell: reply.point(),
  side: sides[reply.whole()],
  height: reply.whole(),
  solid: reply.truth(),
  opaque: reply.truth(),
  oneWay: reply.truth(),
});

/** @internal */
export function writeLink(request: Request, from: Cell, to: Cell, options: unknown): Request {
  const { cost = 0, oneWay = false, name = "" } = optionsOf(options, "a link", ["cost", "oneWay", "name", "from", "to"]);
  return request.cell(from, "from").cell(to, "to").number(cost, "cost").truth(oneWay, "oneWay").text(name, "name");
}

/** @internal */
export const readLink = (reply: Reply): Link => ({
  from: reply.point(),
  to: reply.point(),
  cost: reply.number(),
  oneWay: reply.truth(),
  name: reply.text(),
});

const frameNumbers = ["originX", "originY", "cellWidth", "cellHeight", "hexSide"];

/** @internal */
export function writeFrame(request: Request, value: unknown): Request {
  if (value === undefined) return request.raw(0);
  const frame = optionsOf(value, "frame", [...frameNumbers, "yUp", "unit"]);
  request.raw(1);
  for (const name of frameNumbers) request.number(frame[name] === undefined && !name.startsWith("cell") ? 0 : frame[name], name);
  const { yUp = false, unit = "px" } = frame;
  return request.truth(yUp, "yUp").text(unit, "unit");
}

/** @internal */
export function readFrame(reply: Reply): Required<Frame> | undefined {
  if (!reply.truth()) return undefined;
  const [originX, originY, cellWidth, cellHeight, hexSide] = reply.floats(frameNumbers.length);
  return { originX, originY, cellWidth, cellHeight, hexSide, yUp: reply.truth(), unit: reply.text() };
}
