// The command, built natively, as the judge of what the package should answer.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const checkout = fileURLToPath(new URL("../../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "waysight-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const program = join(scratch, "waysight.exe");
execFileSync("go", ["build", "-o", program, "./cmd/waysight"], { cwd: checkout, stdio: "inherit" });

export const command = (args, input) => spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });

export function batch(args, requests) {
  const { stdout, stderr } = command(["batch", ...args], requests.map((request) => JSON.stringify(request)).join("\n"));
  if (stdout === "") throw new Error(stderr);
  return stdout.trimEnd().split("\n").map((line) => JSON.parse(line));
}
