// A wall follows a drag along the lines between cells, from corner to corner.

import { clamp } from "./board.js";
import { along, between, distance, least, plus } from "./geometry.js";
import { edgeIndex, isOnBoard, oriented } from "./walls.js";

/** @import { Position } from "./geometry.js" */
/** @import { State } from "./state.js" */
/** @import { Beginning, Stroke } from "./strokes.js" */
/** @import { Edge } from "./walls.js" */

/**
 * An edge, and the way that the wall runs along it. A wall that keeps to clockwise legs,
 * or to the others, has their cells all on one hand, so a ledge leads down the same way throughout.
 * @typedef {{edge: Edge, from: Position, to: Position, clockwise: boolean}} Leg
 */

/** A stroke that begins nearer than this to a corner has no first edge until it moves. */
const AT_CORNER = 0.25;

// How far along a leg the pointer must be. Turning asks more, so that a hand may waver.
const TO_GO_ON = 0.45;
const TO_TURN = { square: 0.7, hex: 0.55 };

/**
 * The edge that a click at a position would wall.
 * @param {State} state
 * @param {Position} position
 * @returns {Edge}
 */
export function nearestEdge({ geometry }, position) {
  const cell = geometry.cellAt(position);
  return { cell, side: geometry.sideToward(cell, position) };
}

/** @type {(state: State, edge: Edge) => Leg[]} */
function legsOf({ geometry }, edge) {
  const [from, to] = geometry.ends(edge.cell, edge.side);
  return [{ edge, from, to, clockwise: true }, { edge, from: to, to: from, clockwise: false }];
}

/** @type {(a: Position, b: Position) => boolean} */
const coincide = (a, b) => distance(a, b) < 0.01;

/** @type {(state: State, corner: Position) => Leg[]} */
function legsFrom(state, corner) {
  const { geometry } = state;
  const centres = geometry.corners.map((way) => plus(corner, way)).filter((at) => coincide(at, geometry.centre(geometry.cellAt(at))));
  const edges = centres.flatMap((centre) => geometry.sides.map((_, side) => ({ cell: geometry.cellAt(centre), side })));
  return edges.flatMap((edge) => legsOf(state, edge)).filter((leg) => coincide(leg.from, corner) && isOnBoard(state, leg.edge));
}

/** @type {(leg: Leg, position: Position) => number} From 0 at the leg's beginning to 1 at its end. */
function progress({ from, to }, position) {
  const [way, gone] = [plus(to, from, -1), plus(position, from, -1)];
  return (way[0] * gone[0] + way[1] * gone[1]) / distance(from, to) ** 2;
}

/**
 * @param {Beginning} beginning
 * @param {number} kind
 * @returns {Stroke}
 */
export function wallStroke({ state, history, position: pressed }, kind) {
  const { board, geometry } = state;
  const first = nearestEdge(state, pressed);
  const wasThere = board.walls[edgeIndex(state, first)] === oriented(state, first, kind);
  let corner = least(geometry.ends(first.cell, first.side), (end) => distance(end, pressed));
  /** @type {(Leg & {before: number})[]} */
  const trail = [];
  const lay = (/** @type {Leg} */ leg) => {
    trail.push({ ...leg, before: board.walls[edgeIndex(state, leg.edge)] });
    history.set("walls", edgeIndex(state, leg.edge), oriented(state, leg.edge, kind));
  };
  const takeUp = () => {
    for (const { edge, before } of trail.splice(-1)) history.set("walls", edgeIndex(state, edge), before);
  };
  let hasFirstEdge = distance(corner, pressed) > AT_CORNER;
  if (hasFirstEdge) lay(legsOf(state, first)[0]);

  /** @param {Position} pointer */
  const follow = (pointer) => {
    if (hasFirstEdge && trail.length === 1) Object.assign(trail[0], least(legsOf(state, first), ({ to }) => distance(to, pointer)));
    const last = trail.at(-1);
    const legs = legsFrom(state, last?.to ?? corner).filter(({ clockwise }) => !last || clockwise === last.clockwise);
    if (legs.length === 0) return;
    const goesOn = (/** @type {Leg} */ leg) => (last ? coincide(between(last.from, leg.to, 0.5), leg.from) : !geometry.hex);
    const shortfall = (/** @type {Leg} */ leg) => (goesOn(leg) ? TO_GO_ON : TO_TURN[geometry.hex ? "hex" : "square"]) - progress(leg, pointer);
    // Each edge leaves the first corner twice, and the cell that was pressed in settles the hand.
    const next = least(legs, (leg) => shortfall(leg) + distance(geometry.centre(leg.edge.cell), pressed) * 1e-6);
    if (shortfall(next) > 0) return;
    if (last && coincide(next.to, last.from)) return takeUp();
    if (hasFirstEdge && trail.length === 1 && !goesOn(next) && progress(trail[0], pointer) - progress(trail[0], pressed) < AT_CORNER) {
      takeUp(); // the drag left it at right angles
      [hasFirstEdge, corner] = [false, next.from];
    }
    lay(next);
  };

  let [position, strayed] = [pressed, false];
  return {
    move([x, y]) {
      /** @type {Position} */
      const to = [clamp(x, 0, geometry.extent[0]), clamp(y, 0, geometry.extent[1])];
      if (!(strayed ||= distance(to, pressed) > AT_CORNER)) return;
      for (const pointer of along(position, to)) follow(pointer);
      position = to;
    },
    end() {
      if (!strayed) history.set("walls", edgeIndex(state, first), wasThere ? 0 : oriented(state, first, kind));
    },
  };
}
