import { init } from "waysight";
import { draw } from "./draw.js";
import { makeMap } from "./map.js";
import { followPointer } from "./pointer.js";
import { World } from "./world.js";

const tickMs = 110;

await init();
export const world = new World(makeMap(innerHeight > innerWidth));

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
canvas.style.setProperty("--aspect", String(world.grid.width / world.grid.height));
canvas.hidden = false;
followPointer(canvas, world);

let lastTick = -Infinity;
requestAnimationFrame(function frame(now) {
  if (now - lastTick >= tickMs) {
    world.tick();
    lastTick = now - lastTick < 2 * tickMs ? lastTick + tickMs : now; // after a pause, don't race to catch up
  }
  draw(canvas, world, (now - lastTick) / tickMs);
  requestAnimationFrame(frame);
});
