// Starts the page, and connects its parts.

import { Asker } from "./asker.js";
import { Camera } from "./camera.js";
import { darkScheme } from "./colors.js";
import { byId, onClick } from "./dom.js";
import { Engine } from "./engine.js";
import { acceptFiles, offerBuiltIns, offerDownloads, opener, placeMenus } from "./files.js";
import { History } from "./history.js";
import { Keyboard, ZOOM_STEP } from "./keyboard.js";
import { Painter } from "./painter.js";
import { Pointer } from "./pointer.js";
import { followWithWords, messageOf, notify } from "./report.js";
import { call, fetchBoard } from "./server.js";
import { followSettings, readSettings, writeSettings } from "./settings.js";
import { State } from "./state.js";
import { openStorage } from "./storage.js";
import { showTools } from "./tools.js";

/** @import { Catalogue } from "./files.js" */

const FIRST_EXAMPLE = "farm.json";

/**
 * @param {State} state
 * @param {History} history
 */
function setUpCanvas(state, history) {
  const canvas = byId("canvas", HTMLCanvasElement);
  const camera = new Camera(canvas, state);
  new Painter(canvas, state, camera);
  new Pointer(canvas, state, camera, history);
  new Keyboard(canvas, state, camera, history);
  onClick("zoom-in", () => camera.zoom(ZOOM_STEP));
  onClick("zoom-out", () => camera.zoom(1 / ZOOM_STEP));
  onClick("zoom-fit", () => camera.fit());
  camera.fit();
  showTools(state);
  state.opened.on(() => showTools(state));
  darkScheme.addEventListener("change", () => showTools(state));
}

/** @param {unknown} error */
function warnOfLoss(error) {
  notify(`This browser will not keep the drawing through a reload, so download it first (${messageOf(error)}).`);
}

/**
 * Saves when the drawing has been still for a moment, or the page is left.
 * @param {State} state
 * @param {() => Promise<void>} save
 */
function keepSaved(state, save) {
  let timer = 0;
  const saveIfDue = () => {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    save().catch(warnOfLoss);
  };
  const saveSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(saveIfDue, 300);
  };
  for (const signal of [state.opened, state.edited, state.configured]) signal.on(saveSoon);
  for (const leaving of ["beforeunload", "pagehide"]) addEventListener(leaving, saveIfDue);
  save().catch(warnOfLoss);
}

async function start() {
  /** @type {Catalogue} */
  const catalogue = (await call("maps")).head;
  const served = catalogue.served?.fingerprint;
  const storage = await openStorage().catch(warnOfLoss);
  const saved = storage?.saved;

  const state = new State(saved?.board ?? (await fetchBoard(`maps/${served ? "served" : FIRST_EXAMPLE}`)));
  const [history, engine] = [new History(state), new Engine(state)];
  setUpCanvas(state, history);
  followSettings(state);
  followWithWords(state);
  new Asker(state, engine);
  writeSettings(saved?.settings ?? {});

  const open = opener(history);
  placeMenus();
  offerBuiltIns(open, catalogue);
  acceptFiles(open);
  offerDownloads(state, engine);
  if (saved && served && saved.served !== served) {
    await open(["maps/served"]);
    notify("The server has a new map. Undo goes back to your drawing.");
  }
  if (storage) keepSaved(state, () => storage.save({ board: state.board, settings: readSettings(), served }));
}

start().catch((error) => notify(messageOf(error)));
