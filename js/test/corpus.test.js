// Each sample that the command reads must give the same map here, and each that it refuses must be refused.
import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadMap, readMap } from "waysight/files";
import { contents, pair, pairs } from "./support/engine.js";
import { checkout, command } from "./support/native.js";

for (const folder of ["examples/maps", "../shared/corpus", "../shared/samples/hex"]) {
  const root = join(checkout, folder);
  const skip = !existsSync(root) && !process.env.WAYSIGHT_NO_SKIP && `there is no ${folder}`;
  test(`the maps in ${folder} are those that the command reads`, { skip }, async () => {
    let maps = 0;
    for (const name of readdirSync(root, { recursive: true }).filter((name) => /\.(json|ldtk|map|maz|num|tmx|txt|yaml|pgm|png|bmp)$/i.test(name))) {
      const file = join(root, name);
      let { status, stdout } = command(["info", file, "--json"]);
      const [layer] = (status !== 0 && stdout && JSON.parse(stdout).layers?.filter(({ kind }) => /tile/.test(kind))) || [];
      const [flags, options] = layer && !name.endsWith(".ldtk") ? [["--solid-layer", layer.name], { solidLayer: layer.name }] : [[], {}];
      if (flags.length > 0) ({ status, stdout } = command(["info", file, "--json", ...flags]));
      if (status !== 0) {
        await assert.rejects(loadMap(file, options), { name: "WaysightError" }, name);
        continue;
      }
      const info = JSON.parse(stdout);
      const { grid, format, objects } = await loadMap(file, options);
      assert.deepEqual(
        [format, grid.width, grid.height, grid.layout, grid.walls().length, grid.links().length, grid.floors.length, grid.start && pair(grid.start), pairs(grid.goals), grid.frame?.cellWidth, objects.map(({ cell }) => pair(cell))],
        [info.format, info.width, info.height, info.layout ?? "square", info.walls, info.links ?? 0, info.floors?.length ?? 0, info.start, info.goals ?? [], info.frame?.cell_size[0] ?? grid.frame?.cellWidth, info.objects?.map(({ cell }) => cell) ?? []],
        name,
      );
      const saved = command(["convert", file, ...flags, "-o", "-", "--out-format", "native"]).stdout;
      const { rows } = JSON.parse(saved);
      const y = grid.height >> 1;
      if (rows) assert.equal(Array.from(rows[y], (char, x) => ("SG".includes(char) ? char : grid.at([x, y]).char)).join(""), rows[y], name);
      const twin = readMap(saved).grid;
      const byName = (a, b) => (a.name < b.name ? -1 : 1);
      const [here, there] = [grid, twin].map(contents).map((held) => ({ ...held, terrains: held.terrains.filter((t) => held.cells.includes(t.name)).sort(byName) }));
      assert.deepEqual(here, there, name);
      for (const used of [grid, twin]) used.dispose();
      maps++;
    }
    assert.ok(maps > 3);
  });
}
