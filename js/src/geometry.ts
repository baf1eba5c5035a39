/** A column and a row: x runs right, y runs down, and 0,0 is the top left. */
export interface Point {
  x: number;
  y: number;
}

/** A cell, as you give one. With `floor`, x and y count from that floor's top left. */
export type Cell = Readonly<Point & { floor?: string }> | readonly [x: number, y: number];

export interface Rect extends Point {
  width: number;
  height: number;
}

/** A rectangle of cells, as you give one. With `floor`, it counts from that floor's top left, and is cut to that floor. */
export type Area = Readonly<Rect & { floor?: string }>;

/** Where a floor lies in its map. */
export interface Floor extends Rect {
  name: string;
}

/** @internal In the order of grid.Dir. */
export const sides = ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"] as const;

/** A side of a cell, or a direction. North is up. Only hexagons have the last four as sides. */
export type Side = "north" | "east" | "south" | "west" | "northeast" | "southeast" | "southwest" | "northwest";

/** @internal In the order of grid.Layout. */
export const layouts = ["square", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"] as const;

/**
 * The shape of the cells. With -r the hexagons have pointy tops, and the odd or even rows lie half a cell to the right.
 * With -q the tops are flat, and the odd or even columns lie half a cell lower.
 */
export type Layout = "square" | "hex-odd-r" | "hex-even-r" | "hex-odd-q" | "hex-even-q";

/** Places a map in a game's pixels, or a robot's metres. */
export interface Frame {
  /** The size of a cell, or of the box round a hexagon. */
  cellWidth: number;
  cellHeight: number;
  /** The map's top left corner, or with `yUp` its bottom left. The default is 0,0. */
  originX?: number;
  originY?: number;
  /** The length of a hexagon's two upright sides or, if its top is flat, of its top and bottom. */
  hexSide?: number;
  yUp?: boolean;
  unit?: string;
}
