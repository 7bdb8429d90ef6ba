#!/usr/bin/env python3
"""Cuts the site's fonts from Literata and Figtree, and writes their CSS.

Run it from the repository's root. It needs npm and `pip install fonttools brotli`.
"""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

VERSION = "5.3.0"
BASIC = {*range(0x20, 0x7F), *map(ord, "\u00a0·×÷−–—‘’“”…")}
# Fetched only by a page that uses one of them.
ACCENTS = {*range(0xA1, 0x100), *map(ord, "Œœ€•™")} - BASIC
ACCENTS_RANGE = "U+A1-B6, U+B8-D6, U+D8-F6, U+F8-FF, U+152-153, U+2022, U+20AC, U+2122"

# File name, source file, axes, CSS weight, CSS style, whether PDFs and images need it.
FACES = [
    ("serif", "literata-latin-opsz-normal", {"wght": 400, "opsz": 14}, 400, "normal", True),
    ("serif-italic", "literata-latin-opsz-italic", {"wght": 400, "opsz": 14}, 400, "italic", False),
    ("serif-bold", "literata-latin-opsz-normal", {"wght": 640, "opsz": 30}, 700, "normal", True),
    ("sans", "figtree-latin-wght-normal", {"wght": 430}, 400, "normal", True),
    ("sans-bold", "figtree-latin-wght-normal", {"wght": 660}, 700, "normal", True),
]

# Fonts that readers already have, and their mean advance in ems over SAMPLE.
SAMPLE = "The digits of a run are all different, and they add up to its clue. "
FALLBACKS = {
    "serif": ("Serif", ["Times New Roman", "Liberation Serif"], 0.3720),
    "sans": ("Sans", ["Arial", "Liberation Sans"], 0.4071),
}


def download(family, folder):
    command = ["npm", "pack", "--silent", f"@fontsource-variable/{family}@{VERSION}"]
    name = subprocess.check_output(command, cwd=folder, text=True).strip()
    with tarfile.open(Path(folder, name)) as archive:
        return {Path(file.name).name: archive.extractfile(file).read() for file in archive}


def make_figures_tabular(font):
    """Maps the digits straight to their tabular forms, since PDFs and canvases apply no features."""
    table = font["GSUB"].table
    feature = next(f.Feature for f in table.FeatureList.FeatureRecord if f.FeatureTag == "tnum")
    swaps = {}
    for index in feature.LookupListIndex:
        for part in table.LookupList.Lookup[index].SubTable:
            swaps.update(getattr(part, "ExtSubTable", part).mapping)
    for cmap in font["cmap"].tables:
        for code in range(ord("0"), ord("9") + 1):
            cmap.cmap[code] = swaps.get(cmap.cmap[code], cmap.cmap[code])


def instance(source, axes, name):
    font = TTFont(io.BytesIO(source), recalcTimestamp=False)
    font = instancer.instantiateVariableFont(font, axes)
    if name.startswith("sans"):
        make_figures_tabular(font)
    kind, _, style = name.title().partition("-")
    family, style = f"Forty-Five {kind}", style or "Regular"
    names = {1: family, 2: style, 4: f"{family} {style}", 6: f"FortyFive{kind}-{style}"}
    for key, value in names.items():
        font["name"].setName(value, key, 3, 1, 0x409)
    saved = io.BytesIO()
    font.flavor = None
    font.save(saved)
    return saved.getvalue()


def cut(data, characters, path, kerned):
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    options = subset.Options(layout_features=["kern"] if kerned else [], hinting=False)
    options.drop_tables += ["STAT"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font.flavor = "woff2" if path.endswith("woff2") else None
    font.save(path)


def font_face(*lines):
    return "\n@font-face {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def fallback_face(data, family, local_names, advance):
    """A system font scaled to take the same room, so that text stays put when ours arrives."""
    font = TTFont(io.BytesIO(data))
    em, cmap, lines = font["head"].unitsPerEm, font.getBestCmap(), font["hhea"]
    scale = sum(font["hmtx"][cmap[ord(c)]][0] for c in SAMPLE) / len(SAMPLE) / em / advance
    return font_face(
        f'font-family: "{family} Fallback"',
        "src: " + ", ".join(f'local("{name}")' for name in local_names),
        f"size-adjust: {scale:.1%}",
        f"ascent-override: {lines.ascent / em / scale:.1%}",
        f"descent-override: {-lines.descent / em / scale:.1%}",
        "line-gap-override: 0%",
    )


def main():
    sources = {}
    with tempfile.TemporaryDirectory() as folder:
        for family in ("literata", "figtree"):
            sources.update(download(family, folder))
            Path(f"static/fonts/OFL-{family}.txt").write_bytes(sources["LICENSE"])

    css = "/* Written by scripts/subset-fonts.py. */\n"
    for name, source, axes, weight, style, embedded in FACES:
        data = instance(sources[f"{source}.woff2"], axes, name)
        if embedded:
            cut(data, BASIC | ACCENTS, f"site-gen/fonts/{name}.ttf", kerned=True)
        # Kerning is a third of a file, and is missed most in headings.
        kerned = name in ("serif-bold", "sans", "sans-bold")
        for file, characters in ((name, BASIC), (f"{name}-accents", ACCENTS)):
            cut(data, characters, f"static/fonts/{file}.woff2", kerned)
            css += font_face(
                f'font-family: "Forty-Five {name.split("-")[0].title()}"',
                f"font-style: {style}",
                f"font-weight: {weight}",
                "font-display: swap",
                f'src: url("../../fonts/{file}.woff2")',
                *([f"unicode-range: {ACCENTS_RANGE}"] if characters is ACCENTS else []),
            )
        if name in FALLBACKS:
            css += fallback_face(data, *FALLBACKS[name])
    Path("static/css/core/01-fonts.css").write_text(css)


if __name__ == "__main__":
    main()
