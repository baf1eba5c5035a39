import { refuse, want, WaysightError } from "./error.js";

/** A WebAssembly file: its address, the response to that, its bytes, or those compiled. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | object; // the last is a WebAssembly.Module, which Node's types lack

interface NodeProcess {
  getBuiltinModule?(name: "node:fs/promises"): { readFile(file: URL | string): Promise<Uint8Array<ArrayBuffer>> };
}

// Asked for by name at run time, so that no bundler sees an import.
const nodeFiles = () => (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("node:fs/promises");

const isAddress = (source: unknown) => typeof source === "string" || source instanceof URL;

/** @internal Fetches an address, or under Node reads a file. Node is slow to load Response, so that is spared. */
export async function open<T>(address: string | URL, take: (response: Response) => T | Promise<T>): Promise<T | Uint8Array<ArrayBuffer>> {
  try {
    const files = nodeFiles();
    if (files && !/^(https?|data|blob):/.test(String(address))) {
      return await files.readFile(String(address).startsWith("file:") ? new URL(address) : address);
    }
    const response = await fetch(address);
    if (!response.ok) refuse(`the server answered ${response.status}`);
    return await take(response);
  } catch (cause) {
    throw new WaysightError("bad_request", `cannot read ${String(address).slice(0, 300)}: ${(cause as Error).message}`, { cause });
  }
}

/** @internal */
export async function compile(source: WasmSource | PromiseLike<WasmSource>): Promise<WebAssembly.Module> {
  const given = await source;
  const wasm = isAddress(given) ? await open(given, (response) => response) : given;
  if (typeof wasm !== "object" || wasm === null) want("an address, a response, bytes or a module", "wasm", wasm);
  if (wasm instanceof WebAssembly.Module) return wasm;
  try {
    if (!("headers" in wasm)) return await WebAssembly.compile(wasm as BufferSource);
    const response = wasm as Response;
    if (response.headers.get("Content-Type") === "application/wasm") return await WebAssembly.compileStreaming(response);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    throw new WaysightError("bad_request", `${isAddress(given) ? given : "what was given"} is not WebAssembly: ${(cause as Error).message}`, { cause });
  }
}
