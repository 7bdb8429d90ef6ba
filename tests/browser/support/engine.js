// Calls the site's Wasm engine directly, with no widget in between.
import fs from "node:fs";

/**
 * Gives the page `engine`, and `makeKakuro(size, level, seed)`, which returns a new puzzle's
 * text and the milliseconds that generating it took.
 */
export async function loadEngineInto(page, { url, folder }) {
  const files = fs.readdirSync(folder, { recursive: true });
  const loader = files.find((file) => /[\\/]wasm\.js$/.test(file)).replaceAll("\\", "/");
  await page.evaluate(async (address) => {
    const engine = await (await import(address)).loadEngine();
    window.engine = engine;
    window.makeKakuro = (size, level, seed) => {
      const start = performance.now();
      const elapsed = () => Math.round(performance.now() - start);
      const code = engine.generate({ elapsed, report() {} }, "kakuro", size, level, seed);
      const took = performance.now() - start;
      const player = engine.Player.fromLink(code);
      const text = player.text();
      player.free();
      return { text, took };
    };
  }, url + loader);
}
