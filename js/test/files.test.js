import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Router } from "waysight";
import { init, loadMap, MapFileError, readMap } from "waysight/files";
import { contents, refuses } from "./support/engine.js";

await init();

const tileset = { type: "tileset", name: "walls", tilewidth: 16, tileheight: 16, tilecount: 2, columns: 2, tiles: [{ id: 1, properties: [{ name: "collides", type: "bool", value: true }] }] };
const layer = { type: "tilelayer", name: "ground", width: 3, height: 1, data: [1, 2, 1] };
const spawn = { type: "objectgroup", name: "things", objects: [{ id: 1, name: "hero", type: "spawn", x: 40, y: 8, point: true }] };
const tiled = (set, tiles = layer) => ({ type: "map", orientation: "orthogonal", width: 3, height: 1, tilewidth: 16, tileheight: 16, tilesets: [{ firstgid: 1, ...set }], layers: [tiles, spawn] });
const solid = { solidProperty: "collides" };
const blocked = ({ grid }) => [0, 1, 2].map((x) => +grid.at([x, 0]).blocked).join("");

test("a Tiled map is read as Phaser holds it", () => {
  const base64 = { ...layer, encoding: "base64", data: Buffer.from(Uint32Array.from(layer.data).buffer).toString("base64") };
  for (const data of [tiled(tileset), tiled(tileset, base64)]) {
    const read = readMap({ format: 1, data }, solid);
    assert.deepEqual([blocked(read), read.format, read.grid.center([2, 0])], ["010", "tiled", { x: 40, y: 8 }]);
    assert.deepEqual(read.objects.map((object) => [object.name, object.class, object.cell]), [["hero", "spawn", { x: 2, y: 0 }]]);
  }
  assert.equal(blocked(readMap({ format: 0, data: "-1,4,-1\n-1,-1,-1\n" }, { solid: 4 })), "010");
});

test("text and bytes may have a byte-order mark, CR LF or UTF-16", () => {
  const text = "\ufeffS#.\r\n..G\r\n";
  const utf16 = Buffer.from(text, "utf16le");
  const padded = new DataView(Uint8Array.of(9, ...Buffer.from(text)).buffer, 1);
  for (const content of [text, padded, utf16, Uint8Array.from(Buffer.from(utf16).swap16()).buffer]) {
    assert.deepEqual(contents(readMap(content).grid), contents(readMap("S#.\n..G").grid));
  }
});

test("floors may be files of their own", () => {
  const house = { waysight: 2, floors: [{ name: "up", file: "maps/up.tmj", options: { solid_property: "collides" } }, { name: "down", rows: ["..."] }], links: [{ from: "up:0,0", to: "down:0,0" }] };
  const { grid } = readMap(house, { files: { "maps/up.tmj": tiled({ source: "../walls.tsj" }), "walls.tsj": tileset } });
  assert.equal(new Router(grid).find({ floor: "up", x: 0, y: 0 }, { floor: "down", x: 2, y: 0 }).cost, 3);
  assert.deepEqual([grid.at([1, 0]).blocked, grid.cellAt(40, 8, "up")], [true, { x: 2, y: 0 }]);
});

test("an error names the file and the options as they are here, and has a report", () => {
  assert.throws(() => readMap(tiled(tileset), { name: "cave.tmj", solidLayer: "walls" }), (error) => {
    assert.match(error.message, /^cave\.tmj/);
    assert.doesNotMatch(error.message, /--|solid_|\(given\)/);
    return error instanceof MapFileError && error.report.layers[0].name === "ground";
  });
  refuses(() => readMap("..", { threshold: 9 }), "bad_request", /threshold/);
  refuses(() => readMap("..", { freeThresh: "x" }), "bad_request", /freeThresh/);
  refuses(() => readMap(tiled({ source: "../walls.tsj" }), solid), "bad_request", /walls\.tsj/);
  refuses(() => readMap(new Blob([".."])), "bad_request", /not a Blob/);
  refuses(() => readMap("type octile\nheight 20000\nwidth 20000\nmap\n"), "too_large");
});

test("loadMap fetches what a map refers to", async (t) => {
  const files = { "/my levels/cave #1.tmj": tiled({ source: "../tile sets/100% wälls?.tsj" }), "/tile sets/100% wälls?.tsj": tileset, "/lone map.tmj": tiled({ source: "gone.tsj" }) };
  const server = createServer((request, response) => {
    const file = files[decodeURIComponent(request.url.split("?")[0])];
    response.writeHead(file ? 200 : 404, { Connection: "close" }).end(JSON.stringify(file));
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const site = `http://127.0.0.1:${server.address().port}`;
  for (const address of [`${site}/my levels/cave %231.tmj?v=a/b`, new URL("/my%20levels/cave%20%231.tmj", site)]) assert.equal(blocked(await loadMap(address, solid)), "010");
  await assert.rejects(loadMap(`${site}/lone%20map.tmj`, solid), { name: "WaysightError", message: /^lone map\.tmj.*gone\.tsj/ });
  await assert.rejects(loadMap(`${site}/none.tmj`), { name: "WaysightError", message: /none\.tmj.*404/ });
});

test("loadMap takes a data address, and refuses nonsense", async () => {
  assert.equal((await loadMap(`data:text/plain,${".".repeat(70000)}`)).grid.width, 70000);
  for (const address of [undefined, null, 5, {}, "", "no such file"]) await assert.rejects(loadMap(address), { name: "WaysightError" });
});
