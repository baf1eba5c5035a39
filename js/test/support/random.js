/** Returns seeded ways to choose. */
export function random(seed) {
  const below = (n) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n);
  return {
    below,
    pick: (...choices) => choices[below(choices.length)],
    /** Gives a value one time in n, and else undefined. */
    oneIn: (n, value = true) => (below(n) === 0 ? value : undefined),
    several: (most, make) => Array.from({ length: 1 + below(most) }, make),
  };
}
