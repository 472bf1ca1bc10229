// A snapshot starts with the interpreter's static data, which the interpreter's own file holds too.

const DATA_SECTION = 11;

/**
 * XOR that data into a snapshot, in place. Once leaves zeros, which cost nothing to send; twice
 * gives the snapshot back. See "Binary Format" in the WebAssembly specification.
 *
 * @param {Uint8Array} snapshot
 * @param {Uint8Array} wasm
 */
export function toggleStaticData(snapshot, wasm) {
  const headerBytes = new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true);
  let at = 8;
  function number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  }
  while (wasm[at++] !== DATA_SECTION) {
    const size = number();
    at += size;
  }
  number();
  for (let segments = number(); segments > 0; segments--) {
    at += 2; // An active segment, and `i32.const`.
    let address = headerBytes + number();
    at += 1; // `end`.
    for (let left = number(); left > 0; left--) snapshot[address++] ^= wasm[at++];
  }
  return snapshot;
}
