// What stands on the board: links, the overlay, marks, and the lines and agents of an answer.

import { AVOID, DANGER, overlaid, sameCell } from "./board.js";
import { colors } from "./colors.js";
import { between, distance, plus } from "./geometry.js";
import * as shapes from "./shapes.js";

/** @import { Camera } from "./camera.js" */
/** @import { Answer } from "./engine.js" */
/** @import { State } from "./state.js" */
/** @typedef {{context: CanvasRenderingContext2D, camera: Camera, state: State}} Scene */

/** Past this many, the lines of links or ranges would hide the map. */
const MOST_LINES = 100;

/** @param {Scene} scene */
export function drawOverlay({ context, camera, state: { board, tab } }) {
  if (tab !== "path" && tab !== "field") return;
  shapes.drawDanger(context, camera.shapeOfCells(overlaid(board, DANGER)));
  shapes.drawAvoided(context, overlaid(board, AVOID).map(camera.centreOf), Math.max(camera.scale, 6));
  for (const area of tab === "path" ? board.marks.areas : []) shapes.drawArea(context, camera.shapeOf(camera.visible(area)));
}

/** @param {Scene} scene */
export function drawLinks({ context, camera, state: { board } }) {
  const size = board.links.length > MOST_LINES ? Math.max(camera.scale, 4) : camera.markSize;
  for (const link of board.links) {
    const [from, to] = [link.from, link.to].map(camera.centreOf);
    if (board.links.length <= MOST_LINES) shapes.drawLinkLine(context, from, to, size * 0.04, `${colors.link}90`);
    shapes.drawLinkEnd(context, ...from, size);
    shapes.drawLinkEnd(context, ...to, link.oneWay ? size / 2 : size);
  }
}

/** @param {Scene} scene */
export function drawAnswer(scene) {
  const { answer } = scene.state;
  if (answer?.query.request.within) drawRanges(scene, Number(answer.query.request.within));
  if (answer?.path) drawRoute(scene, answer);
  if (answer?.shot) drawShot(scene, answer.shot);
}

/**
 * Rings each goal. On hexes a range is counted in steps, and so is a hexagon.
 * @param {Scene} scene
 * @param {number} range
 */
function drawRanges({ context, camera, state: { board, geometry } }, range) {
  const radius = Math.min(range, board.width + board.height) * camera.scale;
  for (const centre of board.marks.goals.slice(0, MOST_LINES).map(camera.centreOf)) {
    const corners = [...geometry.sides, geometry.sides[0]].map((way) => plus(centre, way, radius));
    shapes.stroke(context, geometry.hex ? shapes.lineThrough(corners) : shapes.circle(...centre, radius), 1.5, `${colors.goal}90`);
  }
}

/**
 * @param {Scene} scene
 * @param {Answer} answer
 */
function drawRoute({ context, camera }, { path, jumps, query }) {
  const { centreOf, markSize } = camera;
  const { cells = [], waypoints = [], link_steps: links = [] } = path ?? {};
  const unitSize = Number(query.request.size);
  for (const end of unitSize > 1 && cells.length > 0 ? [cells[0], cells[cells.length - 1]] : []) {
    shapes.stroke(context, camera.shapeOf([...end, unitSize, unitSize]), 2, colors.path);
  }
  for (const step of links) shapes.drawLinkLine(context, centreOf(cells[step]), centreOf(cells[step + 1]), markSize * 0.08, colors.path);
  context.globalAlpha = waypoints.length > 0 ? 0.3 : 1;
  shapes.drawPath(context, cells.map(centreOf), new Set(jumps), new Set(links), markSize);
  context.globalAlpha = 1;
  const linked = [...waypoints.keys()].filter((i) => links.some((step) => sameCell(cells[step], waypoints[i])));
  shapes.drawPath(context, waypoints.map(centreOf), new Set(), new Set(linked), markSize * 0.7);
  for (const waypoint of waypoints) shapes.drawWaypoint(context, ...centreOf(waypoint), markSize);
}

/**
 * @param {Scene} scene
 * @param {NonNullable<Answer["shot"]>} shot
 */
function drawShot({ context, camera, state }, { cells, hit }) {
  context.fillStyle = `${colors.path}60`;
  context.fill(camera.shapeOfCells(cells));
  const aim = [cells[0], state.answer?.query.request.to ?? cells[0]].map(camera.centreOf);
  shapes.stroke(context, shapes.lineThrough(aim), 1, colors.path);
  if (hit) shapes.drawHit(context, ...between(camera.centreOf(hit[0]), camera.centreOf(hit[1]), 0.5), camera.markSize);
}

/** @param {Scene} scene */
export function drawMarks({ context, camera: { centreOf, markSize }, state }) {
  const [start, ...goals] = state.shownMarks;
  for (const goal of goals) shapes.drawGoal(context, ...centreOf(goal), markSize);
  if (state.tab !== "view") return start && shapes.drawStart(context, ...centreOf(start), markSize);
  shapes.drawViewer(context, ...centreOf((state.board.settings.follow && state.cursor) || start), markSize);
}

/**
 * Reports whether they are still between two cells.
 * @param {Scene} scene
 */
export function drawAgents({ context, camera, state: { answer, cursor } }) {
  if (!answer?.agents) return false;
  const { before = [], began = 0, duration = 1 } = answer.step ?? {};
  const [done, size] = [Math.min(1, (performance.now() - began) / duration), Math.max(camera.scale, 6)];
  const were = new Map(before.map(({ number, at }) => [number, at]));
  for (const { number, at, goal } of answer.agents) {
    const from = were.get(number) ?? at;
    const place = between(camera.centreOf(from), camera.centreOf(at), distance(from, at) < 2 ? done : 1); // a link is crossed at once
    shapes.drawAgent(context, number, place, camera.centreOf(goal), size, cursor !== null && sameCell(cursor, at));
  }
  return done < 1;
}
