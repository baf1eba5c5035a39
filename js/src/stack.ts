// Go cannot go on once an exception has passed through it, so a call must not begin where the host's stack is nearly
// full, as in a flood fill that recurses too far. No host tells how much is left, but each checks as it enters a frame.

const slots = 1024; // of 8 bytes, in one frame
const frames = 8; // V8 wants 40 KiB merely to compile a function that Go calls

const repeat = (times: number, ...code: number[]) => ([] as number[]).concat(...new Array(times).fill(code));
const sized = (...bytes: number[]) => [128 | (bytes.length & 127), bytes.length >> 7, ...bytes];
const [block, end, ifTrue, leave, call, get, constant] = [0x40, 0x0b, 0x04, 0x0f, 0x10, 0x20, 0x41];
const [i32, f64, equals, subtract, toFloat, addFloats] = [0x7f, 0x7c, 0x46, 0x6b, 0xb7, 0xa0];

// probe(n) calls itself n deep. Its last lines, which never run, hold many results at once and so make its frame large.
const body = () => [
  0, // locals
  get, 0, constant, 1, equals, ifTrue, block, get, 0, toFloat, leave, end,
  get, 0, ifTrue, block, get, 0, constant, 1, subtract, call, 0, get, 0, toFloat, addFloats, leave, end,
  ...repeat(slots, get, 0, call, 0),
  ...repeat(slots - 1, addFloats),
  end,
];

/** Returns a function that throws the host's error for a full stack, unless there is room for a call. It takes no longer for that room. */
export async function stackProbe(): Promise<() => void> {
  const { instance } = await WebAssembly.instantiate(Uint8Array.of(
    0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
    1, ...sized(1, 0x60, 1, i32, 1, f64), // the type
    3, ...sized(1, 0), // the function
    7, ...sized(1, 1, "f".charCodeAt(0), 0, 0), // its export
    10, ...sized(1, ...sized(...body())),
  ));
  const probe = instance.exports.f as (depth: number) => number;
  return () => void probe(frames);
}
