// The options for reading a map file, and what a file has to say besides its map.
import { want } from "./error.js";
import type { Layout, Point, Rect } from "./geometry.js";
import { listOf, optionsOf, type Request } from "./wire.js";

type Several<T> = T | readonly T[];

/** These are the command's flags for reading, in camel case. To set one that the file's format has no use for is an error. */
export interface ReadOptions {
  /** Overrules what the file looks like. */
  format?: "native" | "text" | "csv" | "png" | "bmp" | "pgm" | "movingai" | "maze" | "tiled" | "ldtk" | "ros";
  /** Text, tables and pictures: read the cells as hexagons. */
  layout?: Layout;
  /** Text: "~=3", "~=blocked" or "~=rock". */
  legend?: Several<string>;
  /** Tables and LDtk: the values that are rock. */
  solid?: Several<string | number>;
  /** Tables: read the numbers as costs. */
  values?: "cost";
  /** Pictures: pixels darker than this are rock. The default is 128. */
  threshold?: number;
  /** Pictures: light pixels are rock instead. */
  invert?: boolean;
  /** Tiled: the layers that are rock. */
  solidLayer?: Several<string>;
  /** Tiled: what has this property, as "NAME" or "NAME=VALUE", is rock. */
  solidProperty?: Several<string>;
  /** Tiled and LDtk: the tiles that are rock, by class, tag or "TILESET:ID". */
  solidTile?: Several<string>;
  /** Tiled and LDtk: the tiles that block nothing. */
  openTile?: Several<string>;
  /** Tiled: make no walls of thin shapes. */
  noThinWalls?: boolean;
  /** LDtk: the level to read. The default is the first. */
  level?: string;
  /** LDtk: read all levels as one map. */
  allLevels?: boolean;
  /** LDtk: the IntGrid layers to read. */
  layer?: Several<string>;
  /** LDtk: the entities that block their cells. */
  solidEntity?: Several<string>;
  /** ROS: replaces the file's free_thresh. */
  freeThresh?: number;
  /** Block the cells within this of rock. */
  inflate?: number;
  /** Make the cells within this of rock dearer. */
  clearance?: number;
  /** Keep both distances from unknown cells too. */
  inflateUnknown?: boolean;
  /** Both are in the frame's unit, not in cells. */
  world?: boolean;
}

const names: (keyof ReadOptions)[] = [
  "format", "layout", "legend", "solid", "values", "threshold", "invert", "solidLayer", "solidProperty", "solidTile", "openTile",
  "noThinWalls", "level", "allLevels", "layer", "solidEntity", "freeThresh", "inflate", "clearance", "inflateUnknown", "world",
];

/** A Tiled object or an LDtk entity, such as a spawn point. It may lie outside the map. */
export interface MapObject {
  name: string;
  class: string;
  id: string;
  /** Where it stands. */
  cell: Point;
  /** The cells that it covers. */
  area: Rect;
  properties: Record<string, unknown>;
}

/** What a file holds besides its map, and so what the options can choose from. */
export interface Report {
  format: string;
  /** The map is probably not what was meant. */
  warnings: string[];
  /** A default was taken that an option can change. */
  notes: string[];
  objects: MapObject[];
  levels: { name: string; chosen: boolean }[];
  layers: { name: string; kind: string; chosen: boolean }[];
  tilesets: string[];
  properties: string[];
  values: { value: number; name?: string; cells: number; solid: boolean }[];
  entities: { name: string; count: number; solid: boolean }[];
}

/** @internal Writes options as flags, each with one value. */
export function writeFlags(request: Request, options: unknown): Request {
  const flags = Object.entries(optionsOf(options, "options", names)).flatMap(([name, values]) =>
    Array.from(values === undefined ? [] : Array.isArray(values) ? listOf(values, name) : [values], (value) => {
      if (!["string", "number", "boolean"].includes(typeof value) || Number.isNaN(value)) want("a string, a number, true or false", name, value);
      return [name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`), String(value)];
    }),
  );
  request.raw(flags.length);
  for (const [flag, value] of flags) request.text(flag, "an option").text(value, flag);
  return request;
}

/** @internal Has a message name options as they are written here. */
export const reword = (message: string): string =>
  message.replace(/\boptions\.\w+/g, (option) => option.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()));

type WrittenObject = Partial<Omit<MapObject, "cell">> & { cell: number[]; rect: number[] };

/** @internal */
export function parseReport(format: string, json: Uint8Array): Report {
  const written: Partial<Omit<Report, "objects">> & { objects?: WrittenObject[] } = JSON.parse(new TextDecoder().decode(json));
  const { warnings = [], notes = [], objects = [], levels = [], layers = [], tilesets = [], properties = [], values = [], entities = [] } = written;
  return {
    format, levels, layers, tilesets, properties, values, entities,
    warnings: warnings.map(reword),
    notes: notes.map(reword),
    objects: objects.map(({ cell, rect: [x, y, width, height], ...rest }) => ({
      name: "", class: "", id: "", properties: {}, ...rest, cell: { x: cell[0], y: cell[1] }, area: { x, y, width, height },
    })),
  };
}
