// The things on a map, drawn in the pixels of a canvas. A size is that of a cell.

import { colors, darkScheme } from "./colors.js";
import { between, distance, plus } from "./geometry.js";
import { HEIGHT, isOneWay, OPAQUE, SOLID, STOPS_IN } from "./walls.js";

/** @import { Terrain } from "./board.js" */
/** @import { Position } from "./geometry.js" */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {number} width
 * @param {string} color
 */
export function stroke(context, path, width, color) {
  Object.assign(context, { lineWidth: width, strokeStyle: color, lineCap: "round", lineJoin: "round" });
  context.stroke(path);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {number} size
 * @param {string} color
 */
function token(context, path, size, color) {
  stroke(context, path, size * 0.14, colors.halo);
  context.fillStyle = color;
  context.fill(path);
}

/** @typedef {(context: CanvasRenderingContext2D, x: number, y: number, size: number) => void} Marker */

/** @type {Marker} */
export function drawStart(context, x, y, size) {
  token(context, circle(x, y, size * 0.31), size, colors.start);
}

/** @type {Marker} */
export function drawGoal(context, x, y, size) {
  const r = size * 0.38;
  token(context, new Path2D(`M${x} ${y - r}l${r} ${r} ${-r} ${r} ${-r} ${-r}z`), size, colors.goal);
}

/** @type {Marker} */
export function drawViewer(context, x, y, size) {
  token(context, circle(x, y, size * 0.27), size, colors.path);
  token(context, circle(x, y, size * 0.04), size, colors.halo);
}

/** @type {Marker} */
export function drawWaypoint(context, x, y, size) {
  token(context, circle(x, y, size * 0.12), size, colors.path);
}

/** @type {Marker} */
export function drawLinkEnd(context, x, y, size) {
  stroke(context, circle(x, y, size * 0.33), size * 0.09, colors.link);
}

/** @type {Marker} */
export function drawHit(context, x, y, size) {
  const r = size * 0.25;
  const cross = new Path2D(`M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`);
  stroke(context, cross, size * 0.24, colors.halo);
  stroke(context, cross, size * 0.13, colors.danger);
}

/**
 * Each has a hue of its own, which the dot on its goal shares.
 * @param {CanvasRenderingContext2D} context
 * @param {number} number
 * @param {Position} at
 * @param {Position} goal
 * @param {number} size
 * @param {boolean} pointedAt
 */
export function drawAgent(context, number, at, goal, size, pointedAt) {
  const color = `oklch(${darkScheme.matches ? 0.76 : 0.6} 0.15 ${number * 137.5})`;
  context.fillStyle = color;
  context.fill(circle(...goal, size * (pointedAt ? 0.2 : 0.07)));
  if (pointedAt) stroke(context, lineThrough([at, goal]), 1.5, color);
  context.fill(circle(...at, size * 0.36));
}

/** @type {(context: CanvasRenderingContext2D, shape: Path2D) => void} */
export function drawArea(context, shape) {
  context.fillStyle = `${colors.goal}38`;
  context.fill(shape);
  stroke(context, shape, 1.5, colors.goal);
}

/** @type {(context: CanvasRenderingContext2D, shape: Path2D) => void} */
export function drawDanger(context, shape) {
  context.fillStyle = `${colors.danger}48`;
  context.fill(shape);
}

/** @type {(context: CanvasRenderingContext2D, centres: Position[], size: number) => void} */
export function drawAvoided(context, centres, size) {
  stroke(context, stamped("M-.24-.24l.48.48m0-.48l-.48.48", centres, size), size * 0.1, colors.danger);
}

/**
 * Dashes that bow, so as not to lie on a path.
 * @param {CanvasRenderingContext2D} context
 * @param {Position} a
 * @param {Position} b
 * @param {number} width
 * @param {string} color
 */
export function drawLinkLine(context, a, b, width, color) {
  const [from, to] = (a[1] - b[1] || a[0] - b[0]) < 0 ? [a, b] : [b, a];
  const bow = plus(between(from, to, 0.5), [to[1] - from[1], from[0] - to[0]], 0.18);
  context.setLineDash([width * 2, width * 3]);
  stroke(context, new Path2D(`M${from}Q${bow} ${to}`), width, color);
  context.setLineDash([]);
}

/** @param {Position[]} points */
export const lineThrough = (points) => new Path2D(`M${points.join(" ")}`);

/** @type {(pattern: string, centres: Position[], size: number) => Path2D} */
function stamped(pattern, centres, size) {
  const [stamp, path] = [new Path2D(pattern), new Path2D()];
  for (const [x, y] of centres) path.addPath(stamp, { a: size, d: size, e: x, f: y });
  return path;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
export function circle(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * Waves mark terrain that only blocks, and hatching terrain that only hides.
 * @param {CanvasRenderingContext2D} context
 * @param {Terrain} terrain
 * @param {Position[]} centres
 * @param {number} size
 */
export function drawPattern(context, { blocked, opaque }, centres, size) {
  if (blocked === opaque) return;
  const path = stamped(blocked ? "M-.2 .04l.13-.08 .14.08 .13-.08" : "M-.22 .06l.28-.28M-.06 .22l.28-.28", centres, size);
  stroke(context, path, Math.max(1, size * 0.04), darkScheme.matches ? "#ffffff50" : "#ffffff");
}

/** @param {number} wall */
function wallStyle(wall) {
  const stops = wall & (SOLID | HEIGHT);
  if (!stops) return { color: wall & OPAQUE ? colors.curtain : colors.faint, weight: 0.8, dashes: 4 };
  if (isOneWay(wall)) return { color: colors.timber, weight: 0.7, dashes: 0 };
  if (wall & OPAQUE) return { color: colors.ink, weight: wall & SOLID ? 2.2 : stops > 1 ? 1.8 : 1, dashes: 0 };
  return wall & SOLID ? { color: colors.goal, weight: 1.5, dashes: 2 } : { color: colors.timber, weight: 0.9, dashes: 2 };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} wall
 * @param {number[][]} edges each x1, y1, x2, y2, running clockwise round the cell that keeps the wall
 * @param {number} size
 */
export function drawWalls(context, wall, edges, size) {
  const { color, weight, dashes } = wallStyle(wall);
  const [lines, arrows] = [new Path2D(), new Path2D()];
  const pieces = dashes || 1;
  const half = dashes ? Math.max(0.001, 0.5 / dashes - 0.11) : 0.5;
  for (const [x1, y1, x2, y2] of edges) {
    const [dx, dy] = [x2 - x1, y2 - y1];
    /** @type {(along: number, across?: number) => Position} Across is into that cell. */
    const at = (along, across = 0) => [x1 + dx * along - dy * across, y1 + dy * along + dx * across];
    for (let i = 0.5; i < pieces; i++) {
      lines.moveTo(...at(i / pieces - half));
      lines.lineTo(...at(i / pieces + half));
    }
    for (const middle of isOneWay(wall) ? [0.27, 0.73] : []) {
      arrows.moveTo(...at(middle - 0.18));
      arrows.lineTo(...at(middle, wall & STOPS_IN ? -0.24 : 0.24));
      arrows.lineTo(...at(middle + 0.18));
    }
  }
  const width = Math.max(1, size * 0.11) * weight;
  stroke(context, lines, width, color);
  if (weight > 2) stroke(context, lines, width * 0.3, colors.halo);
  context.fillStyle = color;
  context.fill(arrows);
}

/**
 * Walking is a line, and a jump an arc of dots.
 * @param {CanvasRenderingContext2D} context
 * @param {Position[]} points
 * @param {Set<number>} jumps
 * @param {Set<number>} links the steps to leave out
 * @param {number} size
 */
export function drawPath(context, points, jumps, links, size) {
  const path = new Path2D();
  points.forEach(([x, y], i) => {
    if (links.has(i - 1)) return path.moveTo(x, y);
    if (!jumps.has(i - 1)) return path.lineTo(x, y);
    const [dx, dy] = [x - points[i - 1][0], y - points[i - 1][1]];
    for (let hop = 5; hop >= 0; hop--) {
      const rise = 0.72 * Math.sqrt((hop / 6) * (1 - hop / 6));
      const [dotX, dotY] = [x - (dx * hop) / 6 - dy * rise, y - (dy * hop) / 6 - Math.abs(dx) * rise];
      path.moveTo(dotX + 0.01, dotY);
      path.lineTo(dotX, dotY);
    }
  });
  stroke(context, path, size * 0.2 + 1.5, colors.halo);
  stroke(context, path, size * 0.15, colors.path);
}

/**
 * @param {Path2D} path
 * @param {Position} centre
 * @param {Position} toward
 * @param {number} size
 */
export function addArrow(path, [x, y], toward, size) {
  const [dx, dy] = plus(toward, [x, y], -1).map((part) => (part * size * 0.2) / distance([x, y], toward));
  path.moveTo(x - dx, y - dy);
  path.lineTo(x + dx, y + dy);
  path.moveTo(x + 0.3 * dx - 0.6 * dy, y + 0.3 * dy + 0.6 * dx);
  path.lineTo(x + dx, y + dy);
  path.lineTo(x + 0.3 * dx + 0.6 * dy, y + 0.3 * dy - 0.6 * dx);
}
