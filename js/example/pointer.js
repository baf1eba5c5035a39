/** @import { Point } from "waysight" */

/** Has a hover or a tap call the units, and a drag edit the map. @param {HTMLCanvasElement} canvas @param {import("./world.js").World} world */
export function followPointer(canvas, world) {
  const { grid } = world;
  /** @type {{ last: Point, rock: boolean, moved: boolean } | undefined} */
  let drag;
  /** @type {(share: number, cells: number) => number} */
  const index = (share, cells) => Math.max(0, Math.min(cells - 1, Math.floor(share * cells)));
  /** @type {(event: PointerEvent) => Point} */
  const cellOf = ({ offsetX, offsetY }) => ({ x: index(offsetX / canvas.clientWidth, grid.width), y: index(offsetY / canvas.clientHeight, grid.height) });

  canvas.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { last: cellOf(event), rock: !grid.at(cellOf(event)).blocked, moved: false };
  };
  canvas.onpointermove = (event) => {
    if (!event.isPrimary) return;
    const cell = cellOf(event);
    if (!drag) return void (world.pointer = cell);
    const { last, rock } = drag;
    // A quick drag skips cells, so fill in those between.
    const steps = Math.max(Math.abs(cell.x - last.x), Math.abs(cell.y - last.y));
    if (steps === 0) return;
    for (let i = 0; i <= steps; i++) {
      world.paint({ x: Math.round(last.x + ((cell.x - last.x) * i) / steps), y: Math.round(last.y + ((cell.y - last.y) * i) / steps) }, rock);
    }
    drag = { last: cell, rock, moved: true };
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (!event.isPrimary) return;
    if (drag && !drag.moved) world.pointer = drag.last;
    drag = undefined;
  };
}
