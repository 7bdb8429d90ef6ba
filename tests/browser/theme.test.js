// The theme on somebody else's site, with every piece of Markdown that it styles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertNoSidewaysScroll, dark, desktop, noScript, openSite, phone } from "./support/index.js";

const source = (title, body = "") => `+++\ntitle = "${title}"\n+++\n\n${body}`;
const FILLER = "A line of text to scroll past.\n\n".repeat(25);
const SPECIMEN = `A *note*[^a] on \`${"code".repeat(30)}\`.

## Call-outs

> [!NOTE]
> With a [link](index.md).

> [!TIP]
> Café.

> [!WARNING]
> Careful.

${FILLER}
## Tables

|${" Heading |".repeat(9)}
|${" --- |".repeat(9)}
|${" Cell |".repeat(9)}

${FILLER}
## Code

    ${"wide ".repeat(40)}

[^a]: The footnote.
`;

const site = await openSite({
  "content/site.toml": 'title = "The Thursday Evening Puzzle Club"',
  "content/index.md": source("Welcome"),
  "content/notes/index.md": source("Notes"),
  "content/notes/specimen.md": source("Specimen", SPECIMEN),
});
const isDark = async (page) => {
  const paper = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  return Number(paper.match(/\d+/)[0]) < 128;
};

test("every piece of Markdown is accessible and fits a phone, light and dark", () =>
  site.visit("notes/specimen/", phone, async (page) => {
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
    await page.emulateMedia(dark);
    await assertAccessible(page);
  }));

test("the menu opens at the foot of a phone without scripts, and lists the site's sections", () =>
  site.visit("", { ...phone, ...noScript, reducedMotion: "reduce" }, async (page) => {
    await page.getByRole("button", { name: "Menu" }).tap();
    const link = page.locator(".menu").getByRole("link", { name: "Notes" });
    assert.ok((await link.boundingBox()).y > phone.viewport.height / 2);
    await link.tap();
    await page.waitForURL(`${site.url}notes/`);
  }));

test("the theme follows the system until the reader chooses, and again when they choose back", () =>
  site.visit("", dark, async (page) => {
    assert.equal(await isDark(page), true);
    await page.getByRole("button", { name: "Switch to the light theme" }).click();
    await page.goto("notes/");
    assert.equal(await isDark(page), false);
    await page.getByRole("button", { name: "Switch to the dark theme" }).click();
    await page.emulateMedia({ media: "print" });
    assert.equal(await isDark(page), false);
    await page.emulateMedia({ media: "screen", colorScheme: "light" });
    assert.equal(await isDark(page), false);
  }));

test("the contents stay in view and follow the reader", () =>
  site.visit("notes/specimen/", desktop, async (page) => {
    await page.locator("nav.toc").getByRole("link", { name: "Tables" }).click();
    assert.equal(await page.locator("nav.toc [aria-current]").innerText(), "Tables");
    assert.ok((await page.locator("nav.toc").boundingBox()).y > 0);
  }));

test("the 404 page keeps its styles and links at any depth", () =>
  site.visit("no/such/page/", phone, async (page, faults) => {
    assert.match(faults.shift(), /404.*no\/such\/page/);
    await assertAccessible(page);
    await page.locator(".wordmark").tap();
    await page.waitForURL(site.url);
  }));
