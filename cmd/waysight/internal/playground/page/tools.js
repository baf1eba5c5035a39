import { AVOID, DANGER } from "./board.js";
import { colors, darkScheme, terrainColor } from "./colors.js";
import { byId, contextOf, make } from "./dom.js";
import { drawArea, drawAvoided, drawDanger, drawGoal, drawLinkEnd, drawPattern, drawStart, drawViewer, drawWalls, stroke } from "./shapes.js";
import { OPAQUE, SOLID, STOPS_BOTH, STOPS_OUT } from "./walls.js";

/** @import { Terrain } from "./board.js" */
/** @import { State } from "./state.js" */
/** @typedef {{kind: string, value: number, brush: number}} Tool The value is a terrain's index, a wall's byte, or what an overlay holds. */
/** @typedef {(context: CanvasRenderingContext2D) => void} Icon Draws around 0,0 in a square of SIZE. */
/** @typedef {{kind: string, name: string, icon: Icon, value?: number, remark?: string, tabs?: string}} Offer */

const SIZE = 22;
const panel = byId("tools", HTMLElement);

/** @type {[string, number][]} */
const WALLS = [
  ["Wall", STOPS_BOTH | OPAQUE | 1],
  ["Tall wall", STOPS_BOTH | OPAQUE | 2],
  ["Fence", STOPS_BOTH | 1],
  ["Ledge", STOPS_OUT | 1],
  ["Window", STOPS_BOTH | SOLID | 1],
  ["Curtain", STOPS_BOTH | OPAQUE],
  ["No wall", 0],
];

/** The tool that was chosen, by kind and name. Where there is none such, Pan stands in. */
let chosen = "wall:Wall";

/** @returns {Tool} */
export function currentTool() {
  const { kind = "pan", value = 0 } = /** @type {HTMLElement | null} */ (panel.querySelector("input:checked"))?.dataset ?? {};
  return { kind, value: Number(value), brush: ["terrain", "overlay"].includes(kind) ? Number(byId("brush", HTMLSelectElement).value) : 1 };
}

/** @param {State} state */
export function followWithTools(state) {
  let tab = "";
  const show = () => {
    showTools(state, (tab = state.tab));
    state.interrupted.emit();
  };
  panel.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) chosen = target.value;
    state.interrupted.emit();
  });
  state.opened.on(show);
  state.configured.on(() => tab === state.tab || show());
  darkScheme.addEventListener("change", show);
  show();
}

/**
 * @param {State} state
 * @param {string} tab
 */
function showTools({ board }, tab) {
  const square = new Path2D("M-8-8h16v16h-16z");
  /** @type {Record<string, Offer[]>} */
  const groups = {
    "mark-tools": [
      { kind: "pan", name: "Pan", icon: panIcon },
      { kind: "start", name: "Start", icon: (context) => drawStart(context, 0, 0, 26), tabs: "path field" },
      { kind: "start", name: "Viewer", icon: (context) => drawViewer(context, 0, 0, 26), tabs: "view" },
      { kind: "target", name: "Target", icon: (context) => drawGoal(context, 0, 0, 26), tabs: "view" },
      { kind: "goal", name: "Goals", icon: (context) => drawGoal(context, 0, 0, 26), tabs: "path field" },
      { kind: "area", name: "Goal area", icon: (context) => drawArea(context, square), tabs: "path" },
      { kind: "link", name: "Link", icon: (context) => drawLinkEnd(context, 0, 0, 24), tabs: "path field agents" },
    ],
    "wall-tools": WALLS.map(([name, value]) => ({ kind: "wall", name, value, icon: value ? (context) => drawWalls(context, value, [[-8, 0, 8, 0]], 26) : noneIcon })),
    "terrain-tools": board.terrains.map((t, value) => ({ kind: "terrain", name: t.name, value, icon: terrainIcon(t), remark: t.blocked || t.cost === 1 ? "" : `×${t.cost}` })),
    "overlay-tools": [
      { kind: "overlay", name: "Danger", value: DANGER, icon: (context) => drawDanger(context, square), tabs: "path field" },
      { kind: "overlay", name: "Avoid", value: AVOID, icon: (context) => drawAvoided(context, [[0, 0]], 26), tabs: "path field" },
      { kind: "overlay", name: "Neither", value: 0, icon: noneIcon, tabs: "path field" },
    ],
  };
  for (const [id, offers] of Object.entries(groups)) {
    const group = byId(id, HTMLFieldSetElement);
    group.replaceChildren(group.children[0], ...offers.filter(({ tabs }) => tabs?.includes(tab) ?? true).map(toolButton));
  }
  const inputs = [...panel.querySelectorAll("input")];
  (inputs.find(({ value }) => value === chosen) ?? inputs[0]).checked = true;
}

/** @param {Offer} offer */
function toolButton({ kind, name, icon, value = 0, remark = "" }) {
  const canvas = make("canvas", { width: 2 * SIZE, height: 2 * SIZE });
  const context = contextOf(canvas);
  context.setTransform(2, 0, 0, 2, SIZE, SIZE);
  icon(context);
  const radio = make("input", { type: "radio", name: "tool", value: kind === "start" ? kind : `${kind}:${name}` });
  Object.assign(radio.dataset, { kind, value });
  return make("label", { title: name }, radio, canvas, make("span", {}, name), make("small", {}, remark));
}

/** @type {Icon} */
function panIcon(context) {
  for (let arm = 0; arm < 4; arm++) {
    stroke(context, new Path2D("M0 0H8M5.5-2.5 8 0 5.5 2.5"), 1.5, colors.faint);
    context.rotate(Math.PI / 2);
  }
}

/** @type {Icon} */
function noneIcon(context) {
  stroke(context, new Path2D("M6 0A6 6 0 1 0-6 0 6 6 0 1 0 6 0M4-4l-8 8"), 1.3, colors.faint);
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
