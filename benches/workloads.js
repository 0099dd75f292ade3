import { chinese, toHtml, toMarkdown } from '../tests/support/prose.js';

/** @typedef {import('../tests/support/calls.js').Call} Call */

/** Each document size in words, and how many documents of it are timed. */
export const SIZES = [
  [700, 200],
  [7000, 15],
  [70_000, 5],
];

/**
 * Every kind of call, by name. Each makes a call on about `words` words.
 * @type {Record<string, (text: string, words: number) => Partial<Call>>}
 */
const KINDS = {
  summarize: () => ({}),
  explain: () => ({ function: 'explain' }),
  'summarizeMany, 2 documents': (text) => ({ function: 'summarizeMany', texts: cut(text, 2) }),
  'summarizeMany, 200 documents': (text) => ({ function: 'summarizeMany', texts: cut(text, 200) }),
  describe: () => ({ function: 'describe' }),
  keywords: () => ({ function: 'keywords' }),
  'outline, by topic': () => ({ function: 'outline' }),
  'outline, by headings': (text) => ({
    function: 'outline',
    texts: [toMarkdown(text)],
    options: { format: 'markdown' },
  }),
  title: (text) => ({ options: { title: text.split(/\s+/, 8).join(' ') } }),
  'ratio: 0.2': () => ({ options: { ratio: 0.2 } }),
  'sentences: 1e6, maxWords: 60': () => ({ options: { sentences: 1e6, maxWords: 60 } }),
  query: (text) => ({ options: { query: text.split(/\s+/).slice(300, 306).join(' ') } }),
  markdown: (text) => ({ texts: [toMarkdown(text)], options: { format: 'markdown' } }),
  html: (text) => ({ texts: [toHtml(text)], options: { format: 'html' } }),
  'sentences: 500': () => ({ options: { sentences: 500 } }),
  Chinese: (text, words) => ({ texts: [chinese(words, text.length)] }),
};

/** @param {string} text @param {number} count */
function cut(text, count) {
  const sentences = text.split(/(?<=[.!?])(?=\s)/);
  const bound = (/** @type {number} */ at) => Math.ceil((at * sentences.length) / count);
  return Array.from({ length: count }, (_, at) => sentences.slice(bound(at), bound(at + 1)).join(''));
}

/**
 * A row for each kind of call, with its time at each size.
 * @param {import('./measure.js').Library} library @param {(calls: Call[]) => Promise<number> | number} time
 */
export async function timeWorkloads(library, time) {
  /** @param {string} text @returns {Call} */
  const plain = (text) => ({ function: 'summarize', texts: [text], options: {} });
  const documents = SIZES.map(([words, count]) => library(words, count));
  /** @type {import('./measure.js').Row[]} */
  const rows = [];
  for (const [name, vary] of Object.entries(KINDS)) {
    /** @type {import('./measure.js').Row} */
    const row = { Call: name };
    for (const [at, [words]] of SIZES.entries()) {
      row[`${words} words`] = await time(documents[at].map((text) => ({ ...plain(text), ...vary(text, words) })));
    }
    rows.push(row);
  }
  return [...rows, { Call: 'summarize, 30 words', Once: await time(library(30, 200).map(plain)) }];
}
