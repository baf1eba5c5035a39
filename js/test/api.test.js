// A program that was written against a release must keep working, so api.txt records all that the package declares.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const home = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const entries = { "waysight": home("dist/index.d.ts"), "waysight/files": home("dist/files.d.ts") };
const program = ts.createProgram(Object.values(entries), { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const spell = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^export (declare )?|;$/g, "").replace(/\s+/g, " ");
const declarationsOf = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol).declarations;

/** Returns a line for a declaration, and one for each of its members. */
function describe(node) {
  const members = node.members?.map(spell).filter((member) => member !== "#private") ?? [];
  return [node.members ? spell(node).replace(/ {.*/, "") : spell(node), ...members.map((member) => `${node.name.text}: ${member}`)];
}

async function declared() {
  const resource = program.getSourceFile(home("dist/resource.d.ts")).statements.find(ts.isClassDeclaration); // which is only inherited from
  const lines = describe(resource);
  for (const [entry, file] of Object.entries(entries)) {
    const values = await import(entry);
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))) {
      lines.push(`${entry} exports ${symbol.name in values ? "" : "type "}${symbol.name}`, ...declarationsOf(symbol).flatMap(describe));
    }
  }
  return lines;
}

const [now, recorded] = [await declared(), readFileSync(home("api.txt"), "utf8").split("\n").filter(Boolean)];
const lacking = (lines, others) => lines.filter((line) => !others.includes(line)).join("\n");

test("all that api.txt records is still there", () => {
  assert.ok(!lacking(recorded, now), `a line may only be widened, as by an optional parameter, but these are gone:\n${lacking(recorded, now)}`);
});

test("api.txt records all that there is", () => {
  assert.ok(!lacking(now, recorded), `add to it:\n${lacking(now, recorded)}`);
});
