// A wall follows a drag along the lines between cells, from corner to corner.

import { clamp, holds } from "./board.js";
import { along, between, distance, dot, least, plus } from "./geometry.js";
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

const WAKE = 0.2;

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
const progress = ({ from, to }, position) => dot(plus(to, from, -1), plus(position, from, -1)) / distance(from, to) ** 2;

/** @type {(state: State, position: Position) => Position} */
function nearestCorner(state, position) {
  const { cell, side } = nearestEdge(state, position);
  return least(state.geometry.ends(cell, side), (end) => distance(end, position));
}

/** @implements {Stroke} */
export class WallStroke {
  #beginning;
  #kind;
  #first;
  #wasThere;
  /** @type {(Leg & {before: number, laidAt: Position, heading: Position})[]} With what was there, and how the pointer was moving. */
  #trail = [];
  /** Where the trail begins. */
  #corner;
  /** Whether it begins with the edge that was pressed, whose direction is still open. */
  #hasFirstEdge;
  #strayed = false;
  #pointer;
  /** It is towed behind the pointer, which gives a heading that doesn't jitter. */
  #wake;

  /**
   * @param {Beginning} beginning
   * @param {number} kind
   */
  constructor(beginning, kind) {
    const { state, position } = beginning;
    this.#beginning = beginning;
    this.#kind = kind;
    this.#pointer = this.#wake = position;
    this.#first = nearestEdge(state, position);
    this.#wasThere = state.board.walls[edgeIndex(state, this.#first)] === oriented(state, this.#first, kind);
    this.#corner = nearestCorner(state, position);
    this.#hasFirstEdge = distance(this.#corner, position) > AT_CORNER;
    if (this.#hasFirstEdge) this.#lay(legsOf(state, this.#first)[0]);
  }

  /** @param {Position} position */
  move([x, y]) {
    const { state, position: pressed } = this.#beginning;
    /** @type {Position} */
    const to = [clamp(x, 0, state.geometry.extent[0]), clamp(y, 0, state.geometry.extent[1])];
    if (!(this.#strayed ||= distance([x, y], pressed) > AT_CORNER)) return;
    for (this.#pointer of along(this.#pointer, to)) {
      this.#wake = between(this.#pointer, this.#wake, Math.min(1, WAKE / distance(this.#pointer, this.#wake)));
      if (!this.#goBack()) this.#goOn();
    }
  }

  end() {
    if (!this.#strayed) this.#set(this.#first, this.#wasThere ? 0 : oriented(this.#beginning.state, this.#first, this.#kind));
  }

  /** Reports whether the pointer returns the way that it came, and takes up what it passes. */
  #goBack() {
    const last = this.#trail.at(-1);
    if (!last || distance(this.#pointer, last.laidAt) > 0.9 || dot(this.#heading, last.heading) > -0.6) return false;
    if (dot(plus(this.#pointer, last.laidAt, -1), last.heading) < 0) this.#takeUp();
    return true;
  }

  #goOn() {
    const [{ state, position: pressed }, pointer, trail] = [this.#beginning, this.#pointer, this.#trail];
    const { board, geometry } = state;
    const isFirst = this.#hasFirstEdge && trail.length === 1;
    if (isFirst) Object.assign(trail[0], least(legsOf(state, this.#first), ({ to }) => distance(to, pointer)));
    const last = trail.at(-1);
    const head = last?.to ?? this.#corner;
    if (board.floors.length > 0 && distance(head, pointer) > 1.1 && holds(board, geometry.cellAt(pointer))) {
      [this.#trail, this.#corner, this.#hasFirstEdge] = [[], nearestCorner(state, pointer), false]; // past the gap between two floors
      return;
    }
    const legs = legsFrom(state, head).filter(({ clockwise }) => !last || clockwise === last.clockwise);
    if (legs.length === 0) return;
    const goesOn = (/** @type {Leg} */ leg) => (last ? coincide(between(last.from, leg.to, 0.5), leg.from) : !geometry.hex);
    const shortfall = (/** @type {Leg} */ leg) => (goesOn(leg) ? TO_GO_ON : TO_TURN[geometry.hex ? "hex" : "square"]) - progress(leg, pointer);
    // Each edge leaves the first corner twice, and the cell that was pressed in settles the hand.
    const next = least(legs, (leg) => shortfall(leg) + distance(geometry.centre(leg.edge.cell), pressed) * 1e-6);
    if (shortfall(next) > 0) return;
    if (last && coincide(next.to, last.from)) return this.#takeUp();
    if (isFirst && !goesOn(next) && progress(trail[0], pointer) - progress(trail[0], pressed) < AT_CORNER) {
      this.#takeUp(); // the drag left it at right angles
      [this.#corner, this.#hasFirstEdge] = [next.from, false];
    }
    this.#lay(next);
  }

  /** @returns {Position} Of length 1, or less if the pointer has only just set out or turned round. */
  get #heading() {
    return plus([0, 0], plus(this.#pointer, this.#wake, -1), 1 / WAKE);
  }

  /** @param {Leg} leg */
  #lay(leg) {
    const { state } = this.#beginning;
    this.#trail.push({ ...leg, before: state.board.walls[edgeIndex(state, leg.edge)], laidAt: this.#pointer, heading: this.#heading });
    this.#set(leg.edge, oriented(state, leg.edge, this.#kind));
  }

  #takeUp() {
    for (const { edge, before } of this.#trail.splice(-1)) this.#set(edge, before);
  }

  /**
   * @param {Edge} edge
   * @param {number} wall
   */
  #set(edge, wall) {
    this.#beginning.history.set("walls", edgeIndex(this.#beginning.state, edge), wall);
  }
}
