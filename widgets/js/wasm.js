// Loads the Wasm engine, in a page or a worker, the first time that something asks for it.

/** @typedef {typeof import("./engine.js")} Engine */

/** @type {Promise<Engine> | undefined} */
let loading;
let attempts = 0;

/** @returns {Promise<Engine>} */
export function loadEngine() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Forgets an engine that has panicked, so that the next `loadEngine` starts a new one. */
export function dropEngine() {
  loading = undefined;
}

/** @param {unknown} error */
export function isPanic(error) {
  return error instanceof WebAssembly.RuntimeError;
}

async function start() {
  // The glue holds one instance for good, and a browser remembers a failed import.
  // A new address gets round both.
  const glue = attempts++ === 0 ? "./engine.js" : `./engine.js?attempt=${attempts}`;
  const binary = fetch(new URL("./engine_bg.wasm", import.meta.url));
  /** @type {[Engine, Response]} */
  const [engine, response] = await Promise.all([import(glue), binary]);
  await engine.default({ module_or_path: response });
  return engine;
}
