// Pictures a page on a phone and a desktop, light and dark, side by side in one image.
import { parseArgs } from "node:util";
import { launch, phone, watchedContext } from "../tests/browser/support/browser.js";
import { serveSite } from "../tests/browser/support/site.js";

const USAGE = `usage: node scripts/screenshot.js PAGE OUT.png [PAGE OUT.png]... [options]
  PAGE           a path in the site, such as learn/rules/ or "" for the home page
  --height N     the height of each view in pixels (900)
  --to SELECTOR  scroll this element to the top
  --click SELECTOR  click this first; may be repeated`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    height: { type: "string", default: "900" },
    to: { type: "string" },
    click: { type: "string", multiple: true, default: [] },
  },
});
if (positionals.length === 0 || positionals.length % 2 === 1) {
  console.error(USAGE);
  process.exit(2);
}

async function view(browser, url, path, width, colorScheme) {
  const viewport = { width, height: Number(values.height) };
  const options = { ...(width < 600 && phone), viewport, colorScheme, reducedMotion: "reduce" };
  const { context, faults } = await watchedContext(browser, url, options);
  const page = await context.newPage();
  await page.goto(url + path, { waitUntil: "networkidle" });
  for (const selector of values.click) {
    await page.locator(selector).first().click();
    await page.waitForTimeout(400);
  }
  if (values.to) await page.locator(values.to).first().evaluate((found) => found.scrollIntoView());
  const image = await page.screenshot();
  await context.close();
  for (const fault of faults) console.error(fault);
  return `<img src="data:image/png;base64,${image.toString("base64")}">`;
}

const site = await serveSite();
const browser = await launch();
try {
  for (let at = 0; at < positionals.length; at += 2) {
    const [path, out] = positionals.slice(at);
    let views = "";
    for (const scheme of ["light", "dark"]) {
      for (const width of [390, 1280]) views += await view(browser, site.url, path, width, scheme);
    }
    const sheet = await browser.newPage({ viewport: { width: 390 + 1280 + 30, height: 100 } });
    const style = "display:grid;grid-template-columns:auto auto;gap:10px;margin:10px;background:#888";
    await sheet.setContent(`<body style="${style}">${views}</body>`);
    await sheet.screenshot({ path: out, fullPage: true });
  }
} finally {
  await browser.close();
  site.close();
}
