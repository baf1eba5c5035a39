// Go's linker cuts a module's data into some 100,000 segments, to leave out the zeros. Their addresses
// compress far worse than the zeros would, and a host is slow to load so many.

const dataSection = 11;
const dataCountSection = 12;

/** @param {number} value */
function encode(value, signed = false) {
  const bytes = [];
  for (; value >= (signed ? 64 : 128); value >>>= 7) bytes.push((value & 127) | 128);
  return Buffer.from([...bytes, value]);
}

/** @param {number} id @param {Buffer[]} parts */
function section(id, ...parts) {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.of(id), encode(body.length), body]);
}

/**
 * Returns a module of Go's with its data in one segment.
 * @param {Buffer} wasm
 */
export function joinSegments(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte & 128; scale *= 128) value += ((byte = wasm[at++]) & 127) * scale;
    return value;
  };
  const parts = [wasm.subarray(0, at)];
  while (at < wasm.length) {
    const [start, id, size] = [at, wasm[at++], number()];
    const end = at + size;
    if (id === dataSection) {
      const segments = Array.from({ length: number() }, () => {
        if (wasm[at++] !== 0 || wasm[at++] !== 0x41) throw new Error("a data segment is not at a constant address");
        const [address, , length] = [number(), at++, number()];
        return { address, bytes: wasm.subarray(at, (at += length)) };
      });
      const first = segments.reduce((least, { address }) => Math.min(least, address), Infinity);
      const data = Buffer.alloc(segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0) - first);
      for (const { address, bytes } of segments) bytes.copy(data, address - first);
      parts.push(section(id, Buffer.of(1, 0, 0x41), encode(first, true), Buffer.of(0x0b), encode(data.length), data));
    } else {
      parts.push(id === dataCountSection ? section(id, encode(1)) : wasm.subarray(start, end));
    }
    at = end;
  }
  return Buffer.concat(parts);
}
