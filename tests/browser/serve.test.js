// `fortyfive serve` on a starter site, as its author sees it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { launch, watchedContext } from "./support/browser.js";
import { binary } from "./support/index.js";

const root = fs.mkdtempSync(path.join(os.tmpdir(), "fortyfive-"));
execFileSync(binary, ["init", root], { stdio: "pipe" });
const server = spawn(binary, ["serve", "--root", root, "--port", "0"]);
after(() => {
  server.kill();
  fs.rmSync(root, { recursive: true });
});

const url = await new Promise((resolve, reject) => {
  let log = "";
  server.stderr.on("data", (text) => {
    const address = /Serving at (\S+) /.exec((log += text));
    if (address) resolve(address[1]);
  });
  server.on("exit", () => reject(new Error(log)));
});

function save(body) {
  fs.writeFileSync(path.join(root, "content/index.md"), `+++\ntitle = "Home"\n+++\n${body}\n`);
}

test("an open page follows edits, shows a fault, and recovers", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const { context, faults } = await watchedContext(browser, url, {});
  const page = await context.newPage();
  await page.goto(url);

  save("A first edit.");
  await page.getByText("A first edit.").waitFor();
  save("[A slip](gone.md)");
  await page.getByRole("alert").getByText("content/index.md:4").waitFor();
  save("Mended.");
  await page.getByText("Mended.").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.deepEqual(faults, []);
});
