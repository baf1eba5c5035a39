// The entry point waysight/files. The readers are a module of their own, which only those who import this download.
import { call, init as initEngine } from "./engine.js";
import { type ErrorCode, refuse, want, WaysightError } from "./error.js";
import { Grid } from "./grid.js";
import { Instance } from "./instance.js";
import { compile, open, type WasmSource } from "./load.js";
import { parseReport, type ReadOptions, type Report, reword, writeFlags } from "./reading.js";
import { isRecord, listOf, type Reply, Request } from "./wire.js";

export type { MapObject, ReadOptions, Report } from "./reading.js";

/** What is in a file: its text, its bytes, or its JSON once parsed. That may be an entry of Phaser's tilemap cache. */
export type Content = string | ArrayBuffer | ArrayBufferView | object;

/** A map, and what else its file had to say. */
export interface MapFile extends Report {
  grid: Grid;
}

/** The error for a file that gives no map. Its report says what there is to choose from, as far as the reader got. */
export class MapFileError extends WaysightError {
  readonly report: Report;

  constructor(code: ErrorCode, message: string, report: Report) {
    super(code, message);
    this.report = report;
  }
}

let readers: Instance | undefined;
let compiling: Promise<WebAssembly.Module> | undefined;

/**
 * Loads the readers, and the engine if that is not loaded yet. Await it before `readMap`.
 * @param wasm Where files.wasm is, if not beside this module. To say that of waysight.wasm, call the engine's own `init` first.
 */
export async function init(wasm?: WasmSource | PromiseLike<WasmSource>): Promise<void> {
  compiling ??= compile(wasm ?? new URL("./files.wasm", import.meta.url));
  try {
    const [module] = await Promise.all([compiling, initEngine()]);
    if (!readers || readers.stopped) readers = await Instance.start(module, "files.wasm", "read");
  } catch (error) {
    compiling = undefined;
    throw error;
  }
}

/**
 * Reads a map in any format, which it tells from the content.
 * @param options Beside those for reading: the file's `name`, for messages, and the `files` that it refers to, by the names that it has for them.
 */
export function readMap(content: Content, options?: ReadOptions & { name?: string; files?: Record<string, Content> }): MapFile {
  if (options !== undefined && !isRecord(options)) want("an object", "options", options);
  const { name = "map", files = {}, ...reading } = options ?? {};
  if (typeof name !== "string") want("a string", "name", name);
  if (!isRecord(files)) want("an object", "files", files);
  const own = baseName(name);
  const all = [[own, content] as const, ...Object.entries(files).filter(([other]) => other !== own)];
  return read(all.map(([name, content]) => [name, bytesOf(content, name)]), reading).open();
}

/** Fetches a map, and the files that it refers to, and reads it. Under Node the address may be a file's path. It calls `init` for you. */
export async function loadMap(address: string | URL, options?: ReadOptions): Promise<MapFile> {
  if (typeof address !== "string" && !(address instanceof URL)) want("a string or a URL", "the address", address);
  const [bytes] = await Promise.all([download(address), init()]);
  const isURL = address instanceof URL || /^\w\w+:/.test(address) || "location" in globalThis;
  if (/^(data|blob):/.test(String(address))) return read([["map", bytes]], options).open(); // as a bundler makes of a small file
  const path = isURL ? String(address).replace(/[?#].*/s, "") : String(address);
  const name = isURL ? decoded(baseName(path)) : baseName(path);
  const folder = path.replace(/[^/\\]*$/, "");
  const beside = (other: string) => folder + (isURL ? other.split("/").map(encodeURIComponent).join("/") : other);
  const files: [string, Uint8Array][] = [[name, bytes]];
  for (const tried = new Set<string>(); ; ) {
    const { missing, open } = read(files, options);
    const wanted = missing.filter((other) => !tried.has(other) && tried.add(other));
    if (wanted.length === 0) return open();
    // One that cannot be had is left for the reader to miss, since that knows whether it matters.
    await Promise.allSettled(wanted.map(async (other) => files.push([other, await download(beside(other))])));
  }
}

const baseName = (path: string) => path.replace(/.*[/\\]/s, "") || "map";

function decoded(name: string): string {
  try {
    return baseName(decodeURIComponent(name));
  } catch {
    return name; // which has a bare %
  }
}

function download(address: string | URL): Promise<Uint8Array> {
  return open(address, async (response) => new Uint8Array(await response.arrayBuffer()));
}

function bytesOf(given: unknown, name: string): Uint8Array {
  const content = isRecord(given) && typeof given.format === "number" && "data" in given ? given.data : given; // as Phaser holds it
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (!isRecord(content) && !Array.isArray(content)) want("text, bytes or parsed JSON", `the content of ${name}`, content);
  if (Array.isArray(content)) listOf(content, `the content of ${name}`); // for its limit
  try {
    return new TextEncoder().encode(JSON.stringify(content));
  } catch (cause) {
    throw new WaysightError("bad_request", `the content of ${name} is not plain JSON. From Phaser, give cache.tilemap.get(key), not a Tilemap`, { cause });
  }
}

/** The readers keep nothing, so if a file stops them, they can start again. */
function callReaders(request: Request, name: string): Reply {
  if (!readers) refuse("the readers are not loaded: await the init() of waysight/files first");
  try {
    if (readers.stopped) readers = readers.another();
  } catch {
    refuse("the last file stopped the readers: await the init() of waysight/files again"); // A page may start only a small module at once.
  }
  try {
    return readers.call("read", request);
  } catch (cause) {
    throw readers.stopped ? new WaysightError("too_large", `${name} is too large, or nests too deeply, to be read in WebAssembly`, { cause }) : cause;
  }
}

/** Reads the first of some files. It returns the others that were looked for, and what makes the Grid before any other call. */
function read(files: [string, Uint8Array][], options: unknown): { missing: string[]; open(): MapFile } {
  const request = new Request().raw(files.length);
  for (const [name, bytes] of files) request.text(name, "a file's name").blob(bytes);
  const reply = callReaders(writeFlags(request, options), files[0][0]);
  const missing = reply.list(() => reply.text());
  const open = () => {
    const report = parseReport(reply.text(), reply.blob());
    if (reply.truth()) throw new MapFileError(reply.text() as ErrorCode, reword(reply.text()), report);
    const map = new Request().rawBytes(reply.restOfBytes());
    for (const number of reply.floats()) map.raw(number);
    return { grid: new Grid(call("fromFile", map)), ...report };
  };
  return { missing, open };
}
