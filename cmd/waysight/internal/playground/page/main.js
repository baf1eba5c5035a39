// Starts the page, and connects its parts.

import { Asker } from "./asker.js";
import { Camera } from "./camera.js";
import { byId, onClick } from "./dom.js";
import { Engine } from "./engine.js";
import { EXAMPLES, loadExample } from "./examples.js";
import { History } from "./history.js";
import { Importer } from "./importer.js";
import { Keyboard, ZOOM_STEP } from "./keyboard.js";
import { offerBuiltIns, offerDownloads, offerRecent, opener, placeMenus } from "./menus.js";
import { complain, notify } from "./notices.js";
import { Painter } from "./painter.js";
import { Pointer } from "./pointer.js";
import { followWithWords } from "./report.js";
import { builtIn, call } from "./server.js";
import { followSettings } from "./settings.js";
import { State } from "./state.js";
import { keepSaved, Shelf, warnOfLoss } from "./storage.js";
import { followWithTools } from "./tools.js";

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
}

async function start() {
  /** @type {{name?: string, fingerprint?: string}} */
  const served = (await call("maps")).head;
  const shelf = await Shelf.open().catch(warnOfLoss);
  const resumed = await shelf?.resume().catch(warnOfLoss);

  const state = new State(resumed?.board ?? (await (served.fingerprint ? builtIn("served") : loadExample(EXAMPLES[0]))));
  followSettings(state);
  const [history, engine] = [new History(state), new Engine(state)];
  setUpCanvas(state, history);
  followWithTools(state);
  followWithWords(state);
  new Asker(state, engine);

  const open = opener(history);
  placeMenus();
  offerBuiltIns(open, served.name);
  new Importer(state, open);
  offerDownloads(state, engine);
  if (shelf) {
    offerRecent(open, shelf);
    keepSaved(state, shelf, served.fingerprint);
  }
  if (resumed && served.fingerprint && resumed.served !== served.fingerprint && (await open(() => builtIn("served")))) {
    notify("The server has a new map. Undo goes back to your drawing.");
  }
}

start().catch(complain);
