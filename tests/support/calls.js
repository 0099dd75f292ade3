// Seeded calls that between them use every function, format and option.

import { chinese, createRandom, prose, toHtml, toMarkdown } from './prose.js';

const FUNCTIONS = /** @type {const} */ ([
  'summarize',
  'summarizeMany',
  'explain',
  'explainMany',
  'describe',
  'outline',
  'keywords',
]);

/** @typedef {{ function: typeof FUNCTIONS[number], texts: string[], options: import('nextsum').Options & { count?: number } }} Call */

/** @param {Call['function']} name */
export const takesMany = (name) => name.endsWith('Many');

/** @param {import('./prose.js').Random} random @returns {import('nextsum').Options} */
export function randomLengthOptions(random) {
  return {
    ...(random.next() < 0.3 && { length: random.pick(/** @type {const} */ (['short', 'normal', 'long'])) }),
    ...(random.next() < 0.3 && { sentences: random.between(1, 12) }),
    ...(random.next() < 0.15 && { ratio: random.pick([0.01, 0.25, 1]) }),
    ...(random.next() < 0.2 && { maxWords: random.pick([1, 2, 7, 30, 90]) }),
    ...(random.next() < 0.2 && { maxChars: random.pick([1, 2, 15, 160, 600]) }),
  };
}

/** @param {number} count @returns {Call[]} */
export function variedCalls(count) {
  return Array.from({ length: count }, (_, seed) => {
    const random = createRandom(seed);
    const name = FUNCTIONS[seed % FUNCTIONS.length];
    const format = random.pick(/** @type {const} */ (['text', 'text', 'markdown', 'html', 'lines']));
    const markUp = { text: String, lines: String, markdown: toMarkdown, html: toHtml }[format];
    const write = random.next() < 0.15 ? chinese : prose;
    const texts = Array.from({ length: takesMany(name) ? random.between(2, 5) : 1 }, (_, at) => {
      const words = seed % 25 === 0 ? 30_000 : random.pick([20, 200, 700, 2500]);
      return markUp(write(words, 10 * seed + at).replaceAll(' garden ', ' café 🌳 '));
    });
    const query = random.next() < 0.2 ? { query: random.pick(['bridge', 'Who approved the budget?']) } : {};
    const title = random.next() < 0.2 ? { title: 'A new bridge for the town' } : {};
    const own = name === 'keywords' ? { count: random.between(1, 20) } : { ...randomLengthOptions(random), ...query };
    return { function: name, texts, options: { format, ...title, ...own } };
  });
}

/**
 * Makes a call through an entry's functions.
 * @param {Record<Call['function'], (input: never, options: Call['options']) => unknown>} entry @param {Call} call
 */
export function perform(entry, { function: name, texts, options }) {
  return entry[name](/** @type {never} */ (takesMany(name) ? texts : texts[0]), options);
}
