// Documents to time, and the timing itself. This file also runs in browsers.

import { prose } from '../tests/support/prose.js';

/** @typedef {Record<string, string | number>} Row One line of a table, by column. */
/** @typedef {(words: number, count: number) => string[]} Library Gives `count` documents of about `words` words. */

const WARM_UP_MS = 300;
const WARM_UP_ROUNDS = 3;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * Cuts documents from `source` at paragraphs, going round again if it is short. Without one, it makes them up.
 * @param {string} [source] @returns {Library}
 */
export function createLibrary(source) {
  if (!source) return (words, count) => Array.from({ length: count }, (_, seed) => prose(words, seed));
  const paragraphs = source.split(/\n\s*\n/);
  let next = 0;
  return (words, count) =>
    Array.from({ length: count }, () => {
      const taken = [];
      for (let left = words; left > 0;) {
        const pieces = paragraphs[next++ % paragraphs.length].split(/(?<=\s)(?=\S)/, left);
        taken.push(pieces.join(''));
        left -= pieces.length;
      }
      return taken.join('\n\n');
    });
}

/**
 * Median milliseconds of each system over `inputs`. The systems take turns, so that a busy machine slows all alike.
 * @template Input
 * @param {Record<string, (input: Input) => unknown>} systems @param {Input[]} inputs
 * @returns {Promise<Record<string, number>>}
 */
export async function race(systems, inputs) {
  const lanes = Object.entries(systems).map(([name, run]) => ({ name, run, times: /** @type {number[]} */ ([]) }));
  for (const { run } of lanes) {
    const end = performance.now() + WARM_UP_MS;
    for (let round = 0; round < WARM_UP_ROUNDS || performance.now() < end; round++) await run(inputs[0]);
  }
  for (const input of inputs) {
    for (const { run, times } of lanes) {
      const start = performance.now();
      const result = run(input);
      if (result instanceof Promise) await result;
      times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times)]));
}
