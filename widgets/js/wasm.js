// Loads as much of the Wasm engine as a widget needs, in a page or a worker, the first time that it asks.
import { PIECES } from "./pieces.js";
import { join } from "./wasm-join.js";

/** @typedef {typeof import("./engine.js")} Engine */
/** @typedef {keyof Engine} Export */

/** @type {Map<string, Promise<Engine>>} By the pieces in it. */
const engines = new Map();
/** @type {Map<number, Promise<WebAssembly.Module>>} */
const pieces = new Map();
let instances = 0;

/**
 * An engine in which `name` works. Other names work only if they are in its group.
 * @param {Export} name
 * @returns {Promise<Engine>}
 */
export function loadEngine(name) {
  return once(engines, String(PIECES[name]), () => start(PIECES[name]));
}

/** Forgets the engines after a panic, so that the next `loadEngine` starts a new one. */
export function dropEngine() {
  engines.clear();
}

/** @param {unknown} error */
export function isPanic(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** @param {number[]} numbers */
async function start(numbers) {
  // The glue holds one instance for good, and a browser remembers a failed import.
  // A new address gets round both.
  const glue = instances++ === 0 ? "./engine.js" : `./engine.js?instance=${instances}`;
  const loading = numbers.map((number) => once(pieces, number, () => fetchPiece(number)));
  /** @type {[Engine, WebAssembly.Module[]]} */
  const [engine, loaded] = await Promise.all([import(glue), Promise.all(loading)]);
  await engine.default({ module_or_path: join(new Map(numbers.map((number, at) => [number, loaded[at]]))) });
  return engine;
}

/** @param {number} number */
async function fetchPiece(number) {
  const response = await fetch(new URL(`engine-${number}.wasm`, import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Shares one attempt among all who ask, and forgets it if it fails.
 * @template Key, Value
 * @param {Map<Key, Promise<Value>>} attempts
 * @param {Key} key
 * @param {() => Promise<Value>} attempt
 */
function once(attempts, key, attempt) {
  const forget = (/** @type {unknown} */ error) => {
    attempts.delete(key);
    throw error;
  };
  const result = attempts.get(key) ?? attempt().catch(forget);
  attempts.set(key, result);
  return result;
}
