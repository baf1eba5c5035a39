// The examples in the README are one program, and each comment that starts a line is what it prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { env } from "./support/env.js";

const root = new URL("..", import.meta.url);
const blocks = [...readFileSync(new URL("README.md", root), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);

function check(program) {
  const shown = [...program.matchAll(/^\/\/ (.*\n)/gm)].map((match) => match[1]).join("");
  assert.notEqual(shown, "");
  assert.equal(execFileSync(process.execPath, ["--input-type=module"], { cwd: root, env, input: program, encoding: "utf8" }), shown);
}

test("the README's first example runs alone", () => check(blocks[0]));
test("all its examples print what it shows", () => check(blocks.join("\n")));
