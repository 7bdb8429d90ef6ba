// Words as search compares them, and the words of a site that a typed one may mean.

export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu;

/** How much a word counts when it only starts like the typed one, or is a slip away from it. */
const BEGUN = 0.7;
const MISTYPED = 0.5;

/** Drops case, accents, apostrophes and a plural ending. @param {string} word */
export function fold(word) {
  const plain = word.toLowerCase().normalize("NFKD").replace(/\p{M}|['’]/gu, "");
  return plain.length > 3 ? plain.replace(/(?<=[^s])s$/, "") : plain;
}

/** "12×12" is one word, as "12x12" is. @param {string} text */
export const wordsIn = (text) => (text.replace(/(?<=\d)×(?=\d)/g, "x").match(WORD) ?? []).map(fold);

/**
 * Whether at most `slips` insertions, deletions, changes or swaps turn one word into the other.
 * @param {string} a @param {string} b @param {number} slips
 * @returns {boolean}
 */
function isNear(a, b, slips) {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let at = 0;
  while (a[at] === b[at]) at += 1;
  const skips = [[1, 1], [1, 0], [0, 1]];
  if (a[at] === b[at + 1] && a[at + 1] === b[at]) skips.push([2, 2]);
  return skips.some(([inA, inB]) => isNear(a.slice(at + inA), b.slice(at + inB), slips - 1));
}

/**
 * The words that `typed` may mean, each with a weight up to 1. Numbers must be exact.
 * @param {string} typed
 * @param {Map<string, unknown>} vocabulary
 */
export function meanings(typed, vocabulary) {
  const isKnown = vocabulary.has(typed);
  const found = new Map(isKnown ? [[typed, 1]] : []);
  if (/\d/.test(typed)) return found;
  const slips = isKnown || typed.length < 3 ? 0 : typed.length < 8 ? 1 : 2;
  const mayBeBegun = !isKnown || typed.length > 2;
  const stem = /^(.{4,}?)(ing|ed|e)?$/.exec(typed)?.[1] ?? typed;
  const forms = ["", "e", "ed", "ing"].map((ending) => stem + ending);
  for (const word of vocabulary.keys()) {
    if (word === typed) continue;
    if ((mayBeBegun && word.startsWith(typed)) || forms.includes(word)) found.set(word, BEGUN);
    else if (isNear(typed, word, slips)) found.set(word, isNear(typed, word, 1) ? MISTYPED : MISTYPED / 2);
  }
  // A second slip in a shorter word is allowed when nothing else comes close.
  if (found.size === 0 && typed.length >= 6) {
    for (const word of vocabulary.keys()) if (word[0] === typed[0] && isNear(typed, word, 2)) found.set(word, MISTYPED / 2);
  }
  return found;
}
