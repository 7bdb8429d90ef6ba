/** The Wasm file that holds each class and function of the engine. The build writes `parts.js`. */
export const PARTS: Record<string, string>;
