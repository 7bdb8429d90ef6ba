// Holds a manual page's table of keys to what the widget does.
import assert from "node:assert/strict";
import { read } from "./site.js";

/**
 * Runs `trials[keys]` for each row of the page's Keys table, in order. Every row must have one.
 * A trial is named by the row's first cell, or with `wholeRows` by all its cells.
 */
export async function tryKeys(manual, trials, { wholeRows = false } = {}) {
  const table = read(`content/manual/${manual}`).split("## Keys")[1];
  const name = wholeRows ? /^\| (.*) \|$/gm : /^\| (.*?) \|/gm;
  const rows = [...table.matchAll(name)].slice(2).map(([, keys]) => keys.replaceAll(/<\/?kbd>/g, ""));
  assert.deepEqual(rows, Object.keys(trials));
  for (const keys of rows) await trials[keys]();
}
