// Holds a manual page's table of keys to what the widget does.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { repository } from "./site.js";

/** Runs `trials[keys]` for each row of the page's Keys table, in order. Every row must have one. */
export async function tryKeys(manual, trials) {
  const table = fs.readFileSync(path.join(repository, "content/manual", manual), "utf8").split("## Keys")[1];
  const rows = [...table.matchAll(/^\| (.*?) \|/gm)].slice(2).map(([, keys]) => keys.replaceAll(/<\/?kbd>/g, ""));
  assert.deepEqual(rows, Object.keys(trials));
  for (const keys of rows) await trials[keys]();
}
