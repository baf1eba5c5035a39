// The things on a map, drawn in the pixels of a canvas. A size is that of a cell.

import { colors, darkScheme } from "./colors.js";
import { HEIGHT, isOneWay, OPAQUE, SOLID, STOPS_FORWARD } from "./walls.js";

/** @import { Cell, Terrain } from "./board.js" */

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
  token(context, circle(x, y, size * 0.12), size, colors.goal);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function circle(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * Waves mark terrain that only blocks, and hatching terrain that only hides.
 * @param {CanvasRenderingContext2D} context
 * @param {Terrain} terrain
 * @param {Cell[]} centres
 * @param {number} size
 */
export function drawPattern(context, { blocked, opaque }, centres, size) {
  if (blocked === opaque) return;
  const pattern = new Path2D(blocked ? "M-.2 .04l.13-.08 .14.08 .13-.08" : "M-.22 .06l.28-.28M-.06 .22l.28-.28");
  const path = new Path2D();
  for (const [x, y] of centres) path.addPath(pattern, { a: size, d: size, e: x, f: y });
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
 * @param {number[][]} edges each x1, y1, x2, y2, running right or down
 * @param {number} size
 */
export function drawWalls(context, wall, edges, size) {
  const { color, weight, dashes } = wallStyle(wall);
  const [lines, arrows] = [new Path2D(), new Path2D()];
  const pieces = dashes || 1;
  const half = dashes ? Math.max(0.001, 0.5 / dashes - 0.11) : 0.5;
  for (const [x1, y1, x2, y2] of edges) {
    const [dx, dy] = [x2 - x1, y2 - y1];
    /** @type {(along: number, across?: number) => Cell} Across is east or south. */
    const at = (along, across = 0) => [x1 + dx * along + dy * across, y1 + dy * along + dx * across];
    for (let i = 0.5; i < pieces; i++) {
      lines.moveTo(...at(i / pieces - half));
      lines.lineTo(...at(i / pieces + half));
    }
    for (const middle of isOneWay(wall) ? [0.27, 0.73] : []) {
      arrows.moveTo(...at(middle - 0.18));
      arrows.lineTo(...at(middle, wall & STOPS_FORWARD ? -0.24 : 0.24));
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
 * @param {Cell[]} points
 * @param {Set<number>} jumps
 * @param {number} size
 */
export function drawPath(context, points, jumps, size) {
  const path = new Path2D();
  points.forEach(([x, y], i) => {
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
 * @param {Cell} centre
 * @param {Cell} step
 * @param {number} size
 */
export function addArrow(path, [x, y], step, size) {
  const [dx, dy] = step.map((part) => (part * size * 0.2) / Math.hypot(...step));
  path.moveTo(x - dx, y - dy);
  path.lineTo(x + dx, y + dy);
  path.moveTo(x + 0.3 * dx - 0.6 * dy, y + 0.3 * dy + 0.6 * dx);
  path.lineTo(x + dx, y + dy);
  path.lineTo(x + 0.3 * dx + 0.6 * dy, y + 0.3 * dy - 0.6 * dx);
}
