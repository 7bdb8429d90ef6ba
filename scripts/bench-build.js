// Times cold builds of plain pages, beside Hugo if it is on the PATH.
//
//   node scripts/bench-build.js [PAGES...]
//
// The binaries are $FORTYFIVE (or target/release/fortyfive) and $HUGO. GNU time does the measuring.

import { spawnSync } from "node:child_process";
import { accessSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

const RUNS = 3;
const PAGES_A_SECTION = 50;
const WORDS = `the a of each run clue cell digit sum across down holds must cannot which
  leaves only pair crossing candidate pencil mark grid total lowest highest so then`.split(/\s+/);

// About what our theme does: a head, a menu, contents, and previous and next links.
const HUGO_FILES = {
  "hugo.toml": 'baseURL = "https://example.org/"\ndisableKinds = ["taxonomy", "term", "rss"]\n',
  "layouts/_default/single.html": `<!DOCTYPE html><title>{{ .Title }}</title>
    <nav>{{ range first 8 .Site.Sections }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}</nav>
    <main><h1>{{ .Title }}</h1>{{ .TableOfContents }}{{ .Content }}
    {{ with .PrevInSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}
    {{ with .NextInSection }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}</main>`,
  "layouts/_default/list.html": `<!DOCTYPE html><title>{{ .Title }}</title>
    {{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}`,
};

let seed = 1;

function words(count) {
  const next = () => WORDS[(seed = (seed * 48271) % 2147483647) % WORDS.length];
  return Array.from({ length: count }, next).join(" ");
}

/** 1,500 words: five headings, each over three paragraphs. */
function page(number) {
  const paragraph = () => `${words(40)}, *${words(2)}* ${words(30)}.\n**${words(1)}** ${words(26)}.\n\n`;
  const part = () => `## ${words(3)}\n\n${paragraph()}${paragraph()}${paragraph()}`;
  return `+++\ntitle = "Page ${number}"\n+++\n\n${Array.from({ length: 5 }, part).join("")}`;
}

function writeSite(root, pages) {
  const files = { ...HUGO_FILES };
  for (let number = 0; number < pages; number++) {
    files[`content/part-${Math.floor(number / PAGES_A_SECTION)}/page-${number}.md`] = page(number);
  }
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
}

/** The run with the median CPU time. Each run writes to a new folder. */
function measure(root, name, command) {
  const runs = Array.from({ length: RUNS }, (_, run) => {
    const timed = ["-f", "%U %S %e %M", ...command, `out-${name}-${run}`];
    const { status, stderr, error } = spawnSync("time", timed, { cwd: root, encoding: "utf8" });
    if (status !== 0) throw error ?? new Error(stderr);
    accessSync(join(root, timed.at(-1), "part-0/page-0/index.html"));
    const [user, system, wall, kilobytes] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
    return { cpu: Number((user + system).toFixed(2)), user, wall, MB: Math.round(kilobytes / 1000) };
  });
  return runs.sort((a, b) => a.cpu - b.cpu)[RUNS >> 1];
}

const binary = resolve(process.env.FORTYFIVE ?? "target/release/fortyfive");
const hugo = process.env.HUGO ?? "hugo";
const hasHugo = spawnSync(hugo, ["version"]).status === 0;
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1000, 10000];

for (const pages of sizes) {
  const root = mkdtempSync(join(tmpdir(), "fortyfive-bench-"));
  try {
    writeSite(root, pages);
    const results = { fortyfive: measure(root, "ours", [binary, "build", "--out"]) };
    if (hasHugo) results.hugo = measure(root, "hugo", [hugo, "--quiet", "--destination"]);
    console.log(`${pages} pages, in seconds`);
    console.table(results);
    if (hasHugo) console.log(`Share of Hugo's CPU time: ${(results.fortyfive.cpu / results.hugo.cpu).toFixed(2)}`);
  } finally {
    rmSync(root, { recursive: true });
  }
}
