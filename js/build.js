// Builds dist/: the two WebAssembly modules, the JavaScript with its types, and the licences of what is linked in.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { joinSegments } from "./segments.js";

process.chdir(import.meta.dirname);
const env = { ...process.env, GOOS: "wasip1", GOARCH: "wasm", GOWASM: "satconv,signext" };
const run = (program, ...args) => execFileSync(program, args, { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

// Code is smaller where nothing is inlined, and these are seldom where the time goes.
const cold = ["runtime", "fmt", "reflect", "time", "context", "os", "crypto/...", "internal/strconv"];
const flags = ["-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", ...cold.map((pattern) => `-gcflags=${pattern}=-l`)];

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const [name, source] of [["waysight", "core"], ["files", "files"]]) {
  const file = `dist/${name}.wasm`;
  run("go", "build", ...flags, "-o", file, `./go/cmd/${source}`);
  writeFileSync(file, joinSegments(readFileSync(file)));
}
execFileSync(process.execPath, [createRequire(import.meta.url).resolve("typescript/bin/tsc")], { stdio: "inherit" });

// These have nothing that is public.
for (const name of ["instance", "stack", "wasi", "wire"]) rmSync(`dist/${name}.d.ts`);

const modules = run("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}{{end}}", "./go/cmd/...");
const linked = new Set([...modules.split("\n").filter(Boolean), `Go\t${run("go", "env", "GOROOT").trim()}`]);
const licences = [...linked].sort().map((line) => {
  const [name, folder] = line.split("\t");
  const texts = readdirSync(folder).filter((file) => /^LICEN[CS]E/.test(file));
  return `== ${name}\n\n${texts.map((file) => readFileSync(join(folder, file), "utf8")).join("\n")}`;
});
writeFileSync("dist/LICENSES.txt", licences.join("\n"));
