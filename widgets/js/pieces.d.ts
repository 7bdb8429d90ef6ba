/** The pieces of the Wasm that each class and function of the engine needs. The build writes `pieces.js`. */
export const PIECES: Record<string, number[]>;
