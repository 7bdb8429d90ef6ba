// Loads a part of the Wasm engine, in a page or a worker, the first time that something asks for it.
import { PARTS } from "./parts.js";

/** @typedef {typeof import("./engine.js")} Engine */
/** @typedef {keyof Engine} Export */

/** @type {Map<string, Promise<Engine>>} By file. */
const loading = new Map();
let instances = 0;

/**
 * An engine in which `name` works. Other names work only if they are in the same part.
 * @param {Export} name
 * @returns {Promise<Engine>}
 */
export function loadEngine(name) {
  const file = PARTS[name];
  const forget = (/** @type {unknown} */ error) => {
    loading.delete(file);
    throw error;
  };
  const engine = loading.get(file) ?? start(file).catch(forget);
  loading.set(file, engine);
  return engine;
}

/** Forgets the engines after a panic, so that the next `loadEngine` starts a new one. */
export function dropEngine() {
  loading.clear();
}

/** @param {unknown} error */
export function isPanic(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** @param {string} file */
async function start(file) {
  // The glue holds one instance for good, and a browser remembers a failed import.
  // A new address gets round both.
  const glue = instances++ === 0 ? "./engine.js" : `./engine.js?instance=${instances}`;
  const binary = fetch(new URL(file, import.meta.url));
  /** @type {[Engine, Response]} */
  const [engine, response] = await Promise.all([import(glue), binary]);
  await engine.default({ module_or_path: response });
  return engine;
}
