// Packs the build, installs it outside the checkout beside the files of consumer/, and uses it as a game would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import * as vite from "vite";
import { env } from "./support/env.js";

const home = fileURLToPath(new URL("..", import.meta.url));
const root = realpathSync(mkdtempSync(join(tmpdir(), "waysight-")));
after(() => rmSync(root, { recursive: true, force: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: root, env, encoding: "utf8" }).trim();

cpSync(join(home, "test/consumer"), root, { recursive: true });
writeFileSync(join(root, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${run("npm", "pack", "--silent", "--ignore-scripts", home)}`);
const dist = join(root, "node_modules/waysight/dist");

const executablePath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const inBrowser = { skip: !executablePath && !process.env.WAYSIGHT_NO_SKIP && "there is no chromium on PATH" };

async function checkPage(port) {
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  try {
    const page = await browser.newPage();
    const failed = new Promise((_, reject) => page.on("pageerror", reject));
    page.setDefaultTimeout(120000);
    await Promise.race([failed, page.goto(`http://127.0.0.1:${port}/index.html`).then(() => page.waitForFunction("document.title"))]);
    assert.equal(await page.title(), "[8,8,5]");
  } finally {
    await browser.close();
  }
}

/** Serves a folder as a plain server does, which knows neither packages nor the type of WebAssembly. */
async function checkFolder(t, folder) {
  const server = createServer(({ url }, response) => {
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(url)];
    if (!existsSync(join(folder, url))) return response.writeHead(404).end();
    let content = readFileSync(join(folder, url));
    if (type) content = String(content).replace('"waysight"', '"/node_modules/waysight/dist/index.js"').replace('"waysight/files"', '"/node_modules/waysight/dist/files.js"');
    response.writeHead(200, { "Content-Type": type ?? "application/octet-stream" }).end(content);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  await checkPage(server.address().port);
}

test("it runs in Node, and in its Worker", () => {
  writeFileSync(join(root, "main.js"), 'import { cost } from "./core.js"; console.log(await cost());');
  assert.equal(run(process.execPath, "main.js"), "8");
  assert.equal(run(process.execPath, "-e", 'new (require("node:worker_threads").Worker)("./main.js")'), "8");
});

test("it runs in a page and its Worker with no bundler", inBrowser, (t) => checkFolder(t, root));

test("it runs through a Vite build", inBrowser, async (t) => {
  await vite.build({ root, logLevel: "warn" });
  await checkFolder(t, join(root, "dist"));
});

test("it runs under Vite's dev server", inBrowser, async (t) => {
  const server = await vite.createServer({ root, logLevel: "warn", server: { host: "127.0.0.1", port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await checkPage(server.httpServer.address().port);
});

test("a bundle has the readers only if it imports them", async () => {
  const { output } = await vite.build({ root, logLevel: "warn", build: { write: false, rollupOptions: { input: join(root, "worker.js") } } });
  assert.deepEqual(output.map(({ fileName }) => /(\w+)-.*\.wasm$/.exec(fileName)?.[1]).filter(Boolean), ["waysight"]);
});

test("TypeScript checks a program against its types, and `using` disposes", () => {
  run(process.execPath, join(home, "node_modules/typescript/bin/tsc"), "--strict", "--target", "es2022", "--module", "nodenext", "typed.ts");
  assert.equal(run(process.execPath, "typed.js"), "2 false\ntrue");
});

test("its types name nothing internal", () => {
  const types = readdirSync(dist).filter((name) => name.endsWith(".d.ts"));
  assert.ok(types.includes("index.d.ts"));
  for (const name of types) assert.doesNotMatch(readFileSync(join(dist, name), "utf8"), /@internal|\b(Request|Reply|Writer|Instance|Callbacks|handle)\b|wire\.js/, name);
});
