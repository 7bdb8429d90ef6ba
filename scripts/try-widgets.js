// Solves a puzzle in the starter site that is being served at an address. `verify-dist.sh` runs it.
import assert from "node:assert/strict";
import { launch, watchedContext } from "../tests/browser/support/browser.js";

const [address] = process.argv.slice(2);
const browser = await launch();
try {
  const { context, faults } = await watchedContext(browser, address, {});
  const page = await context.newPage();
  await page.goto("guides/solver/");
  await page.locator("textarea").fill("# 3\\ 4\\\n\\3 . .\n\\4 . .");
  await page.locator("textarea").press("Control+Enter");
  await page.locator("[data-state=fresh] [data-verdict=one]").waitFor();
  assert.deepEqual(faults, []);
  console.error("The solver works.");
} finally {
  await browser.close();
}
