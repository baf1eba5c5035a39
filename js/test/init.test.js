// The engine loads once, so these run in order.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid, init, memorySize } from "waysight";
import { init as initFiles, readMap } from "waysight/files";

const bytes = (name) => readFileSync(new URL(`../dist/${name}.wasm`, import.meta.url));
const refusal = (message) => ({ name: "WaysightError", code: "bad_request", message });

test("a call before init says so", () => {
  assert.throws(() => new Grid(1, 1), refusal(/await init/));
  assert.throws(() => readMap(".."), refusal(/await the init/));
  assert.equal(memorySize(), 0);
});

test("init refuses what is not the engine, and can be tried again", async () => {
  const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  for (const wasm of ["missing.wasm", 5, NaN, {}, new Uint8Array(9), new Response("<html>"), emptyModule, bytes("files")]) await assert.rejects(init(wasm), refusal(/./));
  await init(Promise.resolve(new Response(bytes("waysight"), { headers: { "Content-Type": "application/wasm" } })));
  const grid = new Grid(2, 1);
  await init();
  assert.equal(grid.at([0, 0]).name, "floor");
});

test("so does that of the readers", async () => {
  await assert.rejects(initFiles(bytes("waysight")), refusal(/files\.wasm/));
  await initFiles(await WebAssembly.compile(bytes("files")));
  assert.equal(readMap("..").grid.width, 2);
});
