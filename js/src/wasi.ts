// As much of WASI as Go's runtime needs where there are no files, arguments or threads.

const ok = 0;
const badFile = 8;
const unsupported = 52;

/** Returns the imports of a module that asks for these names. */
export function wasi(names: string[], memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const view = () => new DataView(memory());
  const decoder = new TextDecoder();
  let lastWords = ""; // Go prints only as it fails

  const noneOf = (count: number, size: number) => {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return ok;
  };
  const known: WebAssembly.ModuleImports = {
    args_sizes_get: noneOf,
    environ_sizes_get: noneOf,
    sched_yield: () => ok,
    fd_fdstat_get: () => badFile,
    fd_prestat_get: () => badFile,
    clock_time_get(_clock: number, _precision: bigint, to: number) {
      view().setBigUint64(to >>> 0, BigInt(Math.round((performance.now() + 1) * 1e6)), true);
      return ok;
    },
    random_get(to: number, length: number) {
      crypto.getRandomValues(new Uint8Array(memory(), to >>> 0, length));
      return ok;
    },
    // A sleep ends at once, since nothing else could run meanwhile.
    poll_oneoff(_subscriptions: number, _events: number, _count: number, happened: number) {
      view().setUint32(happened >>> 0, 0, true);
      return ok;
    },
    fd_write(_file: number, parts: number, count: number, written: number) {
      let total = 0;
      for (let part = parts >>> 0; count-- > 0; part += 8) {
        const bytes = new Uint8Array(memory(), view().getUint32(part, true), view().getUint32(part + 4, true));
        lastWords = (lastWords + decoder.decode(bytes)).slice(0, 2000);
        total += bytes.length;
      }
      view().setUint32(written >>> 0, total, true);
      return ok;
    },
    proc_exit() {
      throw new Error(lastWords);
    },
  };
  return Object.fromEntries(names.map((name) => [name, known[name] ?? (() => unsupported)]));
}
