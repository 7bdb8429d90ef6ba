// Makes a Wasm module from some of the engine's pieces. `site-gen/build/wasm/pieces.rs` describes them.

const CODE_SECTION = 10;
/** The body of a function whose piece is not loaded: three bytes, no locals, `unreachable`, `end`. */
const TRAP = Uint8Array.of(3, 0, 0x00, 0x0b);

/**
 * @param {Map<number, WebAssembly.Module>} pieces By number. Piece 0 must be among them.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function join(pieces) {
  const section = (/** @type {number} */ piece, /** @type {string} */ name) =>
    new Uint8Array(WebAssembly.Module.customSections(pieces.get(piece) ?? {}, name)[0]);
  const readers = new Map([...pieces.keys()].map((piece) => [piece, bodyReader(section(piece, "bodies"))]));
  const bodies = Array.from(section(0, "homes"), (piece) => readers.get(piece)?.() ?? TRAP);
  const code = concatenate([leb128(bodies.length), ...bodies]);
  return concatenate([section(0, "head"), [CODE_SECTION], leb128(code.length), code, section(0, "tail")]);
}

/**
 * Gives the next body at each call, with its size still in front.
 * @param {Uint8Array} bytes
 */
function bodyReader(bytes) {
  let at = 0;
  return () => {
    const start = at;
    let size = 0;
    do size |= (bytes[at] & 0x7f) << (7 * (at - start));
    while (bytes[at++] & 0x80);
    at += size;
    return bytes.subarray(start, at);
  };
}

/**
 * @param {number} number
 * @returns {number[]}
 */
function leb128(number) {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...leb128(number >> 7)];
}

/** @param {ArrayLike<number>[]} parts */
function concatenate(parts) {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
