const light = { floor: "#dcd8cc", mud: "#bf9f72", rock: "#565d6b", lit: "#fff8d699", wall: "#2b303b", unit: "#1f7a9e", leader: "#e0492f" };
const dark = { floor: "#1b212c", mud: "#4a3826", rock: "#6b768a", lit: "#ffe2a333", wall: "#d5dbe6", unit: "#5cc8ec", leader: "#ff8563" };
const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @param {HTMLCanvasElement} canvas @param {import("./world.js").World} world @param {number} progress From the last tick to the next, 0 to 1. */
export function draw(canvas, { grid, router, units, goal }, progress) {
  const colors = darkScheme.matches ? dark : light;
  // A whole number of device pixels to a cell leaves no seams.
  const scale = Math.ceil((canvas.clientWidth * devicePixelRatio) / grid.width);
  if (canvas.width !== grid.width * scale || canvas.height !== grid.height * scale) [canvas.width, canvas.height] = [grid.width * scale, grid.height * scale];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2); // x,y is now the middle of that cell
  pen.lineCap = pen.lineJoin = "round";

  /** @type {(color: string, x: number, y: number, size: number, rounding?: number) => void} */
  const square = (color, x, y, size, rounding = 0) => {
    pen.fillStyle = color;
    pen.beginPath();
    pen.roundRect(x - size / 2, y - size / 2, size, size, rounding);
    pen.fill();
  };
  /** @type {(color: string, width: number, points: import("waysight").Point[]) => void} */
  const line = (color, width, points) => {
    [pen.strokeStyle, pen.lineWidth] = [color, width];
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.stroke();
  };

  const seen = grid.view(goal, { radius: 9.5 });
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const { name, blocked } = grid.at({ x, y });
      square(name === "mud" ? colors.mud : colors.floor, x, y, 1);
      if (seen.has({ x, y })) square(colors.lit, x, y, 1);
      if (blocked) square(colors.rock, x, y, 0.94, 0.18);
    }
  }
  for (const { cell: { x, y }, side } of grid.walls()) {
    line(colors.wall, 0.16, [{ x: x + 0.5, y: y + 0.5 }, side === "east" ? { x: x + 0.5, y: y - 0.5 } : { x: x - 0.5, y: y + 0.5 }]);
  }

  const places = units.map(({ member: to, from }) => ({ x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress }));
  for (const { x, y } of places) square(colors.unit, x, y, 0.66, 0.33);
  // This is the way that the first unit would take alone. In the crowd it also steps round others.
  const [leader] = places;
  line(colors.leader, 0.12, [leader, ...router.find(units[0].member, goal, { nearest: true }).cells]);
  square(colors.leader, leader.x, leader.y, 0.76, 0.38);
  square(colors.leader, goal.x, goal.y, 0.36, 0.06);
}
