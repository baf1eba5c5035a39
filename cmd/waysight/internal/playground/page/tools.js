import { colors, terrainColor } from "./colors.js";
import { byId, contextOf, make } from "./dom.js";
import { drawGoal, drawPattern, drawStart, drawWalls, stroke } from "./shapes.js";
import { OPAQUE, SOLID, STOPS_BACKWARD, STOPS_BOTH } from "./walls.js";

/** @import { State } from "./state.js" */
/** @import { Terrain } from "./board.js" */
/** @typedef {{kind: string, value: number, brush: number}} Tool The value is a terrain's index or a wall's byte. */
/** @typedef {(context: CanvasRenderingContext2D) => void} Icon Draws around 0,0 in a square of SIZE. */

const SIZE = 22;

/** @type {[string, number][]} */
const WALLS = [
  ["Wall", STOPS_BOTH | OPAQUE | 1],
  ["Tall wall", STOPS_BOTH | OPAQUE | 2],
  ["Fence", STOPS_BOTH | 1],
  ["Ledge", STOPS_BACKWARD | 1],
  ["Window", STOPS_BOTH | SOLID | 1],
  ["Curtain", STOPS_BOTH | OPAQUE],
  ["No wall", 0],
];

/** @returns {Tool} */
export function currentTool() {
  const [kind, value] = checkedTool().split(":");
  return { kind, value: Number(value), brush: Number(byId("brush", HTMLSelectElement).value) };
}

function checkedTool() {
  const checked = document.querySelector("#tools input:checked");
  return checked instanceof HTMLInputElement ? checked.value : `wall:${WALLS[0][1]}`;
}

/**
 * Lists the tools, with the terrains of the board.
 * @param {State} state
 */
export function showTools({ board }) {
  const chosen = checkedTool();
  fill("mark-tools", [
    toolButton("pan", "Pan", panIcon),
    toolButton("start", "Start", (context) => drawStart(context, 0, 0, 26)),
    toolButton("goal", "Goals", (context) => drawGoal(context, 0, 0, 26)),
  ]);
  fill("wall-tools", WALLS.map(([name, wall]) => toolButton(`wall:${wall}`, name, wallIcon(wall))));
  fill("terrain-tools", board.terrains.map((t, i) => toolButton(`terrain:${i}`, t.name, terrainIcon(t), costRemark(t))));
  const inputs = [...byId("tools", HTMLElement).querySelectorAll("input")];
  (inputs.find(({ value }) => value === chosen) ?? inputs[0]).checked = true;
}

/** @param {Terrain} terrain */
const costRemark = ({ blocked, cost }) => (blocked || cost === 1 ? "" : `×${cost}`);

/**
 * @param {string} id
 * @param {HTMLElement[]} buttons
 */
function fill(id, buttons) {
  const group = byId(id, HTMLFieldSetElement);
  group.replaceChildren(group.children[0], ...buttons);
}

/**
 * @param {string} value
 * @param {string} name
 * @param {Icon} icon
 */
function toolButton(value, name, icon, remark = "") {
  const canvas = make("canvas", { width: 2 * SIZE, height: 2 * SIZE });
  const context = contextOf(canvas);
  context.setTransform(2, 0, 0, 2, SIZE, SIZE);
  icon(context);
  const radio = make("input", { type: "radio", name: "tool", value });
  return make("label", { title: name }, radio, canvas, make("span", {}, name), make("small", {}, remark));
}

/** @type {Icon} */
function panIcon(context) {
  for (let arm = 0; arm < 4; arm++) {
    stroke(context, new Path2D("M0 0H8M5.5-2.5 8 0 5.5 2.5"), 1.5, colors.faint);
    context.rotate(Math.PI / 2);
  }
}

/**
 * @param {number} wall
 * @returns {Icon}
 */
function wallIcon(wall) {
  if (wall === 0) return (context) => stroke(context, new Path2D("M-4-4l8 8M4-4l-8 8"), 1.5, colors.faint);
  return (context) => drawWalls(context, wall, [[-8, 0, 8, 0]], 26);
}

/**
 * @param {Terrain} terrain
 * @returns {Icon}
 */
function terrainIcon(terrain) {
  return (context) => {
    const square = new Path2D();
    square.roundRect(-9, -9, 18, 18, 4);
    context.fillStyle = `rgb(${terrainColor(terrain).join(" ")})`;
    context.fill(square);
    stroke(context, square, 1, `${colors.ink}30`);
    drawPattern(context, terrain, [[0, 0]], 24);
  };
}
