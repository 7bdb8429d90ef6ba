import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { loadEngineInto } from "./support/engine.js";
import { binary, desktop, openSite } from "./support/index.js";

const site = await openSite();

const gridOf = (text) => text.split("\n\n")[0].trim();

test("a seed gives the same Kakuro natively and in Wasm", () =>
  site.visit("", desktop, async (page) => {
    await loadEngineInto(page, site);
    for (const level of ["easy", "medium", "hard", "expert"]) {
      for (const [size, seed] of [
        [5, 0],
        [10, 45],
        [15, 4_000_000_000],
      ]) {
        const flags = `--size ${size} --level ${level} --seed ${seed} --text`.split(" ");
        const native = execFileSync(binary, ["generate", "kakuro", ...flags], { encoding: "utf8" });
        const made = await page.evaluate((args) => window.makeKakuro(...args), [size, level, seed]);
        assert.equal(gridOf(made.text), gridOf(native), flags.join(" "));
      }
    }
  }));

test("a seed gives the same KenKen natively and in Wasm", () =>
  site.visit("", desktop, async (page) => {
    await loadEngineInto(page, site);
    const cagesOf = (text) => text.split("\n").filter((line) => line && !line.includes(":"));
    for (const level of ["easy", "medium", "hard", "expert"]) {
      for (const [size, seed] of [
        [6, 45],
        [9, 4_000_000_000],
      ]) {
        const flags = `--size ${size} --level ${level} --seed ${seed} --text`.split(" ");
        const native = execFileSync(binary, ["generate", "kenken", ...flags], { encoding: "utf8" });
        const made = await page.evaluate((args) => window.makeKenKen(...args), [size, level, seed]);
        assert.deepEqual(cagesOf(made.text), cagesOf(native), flags.join(" "));
      }
    }
  }));
