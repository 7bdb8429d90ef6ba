import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

const tokens = fs.readFileSync(new URL("../../static/css/core/00-tokens.css", import.meta.url), "utf8");
const ROLES = ["across", "down", "key", "struck"];

// Linear RGB as seen with no red or no green cones (Machado, Oliveira and Fernandes, 2009).
const VISION = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
};
const TO_CONES = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.63]];
const TO_OKLAB = [[0.21, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const times = (matrix, vector) => matrix.map((row) => dot(row, vector));
const oklab = (rgb) => times(TO_OKLAB, times(TO_CONES, rgb).map(Math.cbrt));

for (const [side, scheme] of ["light", "dark"].entries()) {
  const colour = (name) => {
    const hex = tokens.match(`--${name}: light-dark\\(#(\\w+), #(\\w+)\\)`)[side + 1];
    const channels = hex.match(/../g).map((pair) => parseInt(pair, 16) / 255);
    return channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  };
  const contrast = (...names) => {
    const [a, b] = names.map((name) => dot([0.2126, 0.7152, 0.0722], colour(name)) + 0.05);
    return Math.max(a / b, b / a);
  };

  test(`${scheme} text meets WCAG AA on every ground it is used on`, () => {
    const washed = [...ROLES, "good", "accent"];
    const grounds = ["paper", "paper-raised", "paper-sunk", "cell"];
    const pairs = [
      ...["ink", "ink-soft", "entry", ...washed].flatMap((ink) => grounds.map((on) => [ink, on])),
      ...washed.flatMap((role) => [role, "ink", "entry"].map((ink) => [ink, `${role}-wash`])),
      ["clue-ink", "black-cell"],
      ["on-accent", "accent"],
    ];
    assert.deepEqual(pairs.filter((pair) => contrast(...pair) < 4.5), []);
    assert.ok(contrast("edge", "paper") >= 3);
  });

  test(`${scheme} board roles stay apart for colour-blind readers`, () => {
    const tooClose = Object.entries(VISION).flatMap(([vision, matrix]) => {
      const seen = ROLES.map((role) => oklab(times(matrix, colour(role))));
      const distance = (a, b) => Math.hypot(...seen[a].map((value, at) => value - seen[b][at]));
      return ROLES.flatMap((role, a) =>
        ROLES.slice(0, a).flatMap((other, b) =>
          distance(a, b) < 0.08 ? [`${role} and ${other} with ${vision}: ${distance(a, b)}`] : [],
        ),
      );
    });
    assert.deepEqual(tooClose, []);
  });
}
