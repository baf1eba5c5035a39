// Contenders take turns, so that a drift in the machine's speed touches all alike.

/**
 * @typedef {object} Contender
 * @property {string} name
 * @property {() => number} pass Does the job once, and returns an answer that must agree with the others', or NaN.
 * @property {() => void} [dispose]
 */

const warming = 400; // ms, in which the host compiles what is hot for speed

/**
 * Returns the median microseconds that each takes for one of a pass's operations. A first pass warms them up.
 * @param {number} operations @param {Contender[]} contenders
 */
export function race(operations, contenders, rounds = 3) {
  const times = contenders.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round <= rounds; round++) {
    let agreed = NaN;
    contenders.forEach(({ name, pass }, i) => {
      const began = performance.now();
      let [answer, passes] = [NaN, 0];
      for (; passes === 0 || performance.now() - began < (round === 0 ? warming : 50); passes++) answer = pass();
      if (round > 0) times[i].push(((performance.now() - began) * 1000) / passes / operations);
      if (Math.abs(answer - agreed) > 1e-6 * agreed) throw new Error(`${name} answers ${answer}, but another contender ${agreed}`);
      if (Number.isNaN(agreed)) agreed = answer;
    });
  }
  return new Map(contenders.map(({ name }, i) => [name, median(times[i])]));
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
const figure = (value) => value.toFixed(value < 3 ? 2 : value < 20 ? 1 : 0);

/**
 * Prints, in Markdown, the first contender's times, and how many times as long each other takes. Races in one column give their mean.
 * @param {string} title @param {[column: string, times: Map<string, number>][]} races
 */
export function print(title, races) {
  const columns = [...new Set(races.map(([column]) => column))];
  const means = (/** @type {string} */ name) =>
    columns.map((column) => races.filter(([own]) => own === column).reduce((sum, [, times], _, all) => sum + (times.get(name) ?? NaN) / all.length, 0));
  const row = (/** @type {string} */ name, /** @type {number[]} */ values) => {
    const mean = Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
    console.log(`| ${name} | ${[...values, mean].map(figure).join(" | ")} |`);
  };
  console.log(`\n| ${title} | ${columns.join(" | ")} | all |\n|---|${"--:|".repeat(columns.length + 1)}`);
  const [first, ...others] = races[0][1].keys();
  row(`${first}, µs`, means(first));
  for (const name of others) row(name, means(name).map((time, i) => time / means(first)[i]));
}
