// What the page asks of `nextsum/worker`.

/**
 * @typedef {import('../pkg/worker.js').Options} Options
 * @typedef {import('../pkg/worker.js').Summary} Summary
 * @typedef {import('../pkg/worker.js').Sentence} Sentence
 * @typedef {import('../pkg/worker.js').Section} Section
 * @typedef {import('../pkg/worker.js').Explanation} Explanation
 * @typedef {import('./desk.js').Page} Page
 * @typedef {'points' | 'line' | 'outline'} View
 *
 * @typedef {object} Survey What holds of the documents whatever the controls say.
 * @property {Page[]} readable
 * @property {{ page: Page, error: unknown }[]} refused
 * @property {Map<Page, number>} words
 * @property {string[]} keywords
 *
 * @typedef {object} Result
 * @property {Page[]} pages Those summarized. A sentence's `document` is a place in this list.
 * @property {Summary} summary For an outline, its sections' summaries as one.
 * @property {Section[] | undefined} sections
 * @property {number} words
 * @property {number} milliseconds
 */

const KEYWORDS = 6;

/** Imported this way so that the page takes text while the model is on its way, and can say so if it never comes. */
const loading = import('../pkg/worker.js').catch(() => undefined);

async function nextsum() {
  const loaded = await loading;
  if (!loaded) throw new Error('The summarizer could not be loaded. Check the connection, and reload the page.');
  return loaded;
}

/** @param {ArrayBuffer} bytes */
export const loadModel = async (bytes) => (await nextsum()).loadModel(bytes);

/**
 * Tags, scripts and code are not words that anyone was spared reading.
 * @param {Page} page
 */
async function proseOf({ text, format }) {
  if (format === 'text' || format === 'lines') return text;
  const { sentences } = await (await nextsum()).explain(text, { format });
  return sentences.map(({ text }) => text).join('\n\n');
}

/**
 * @param {Page[]} pages
 * @param {Options['model']} model
 * @returns {Promise<Survey>}
 */
export async function survey(pages, model) {
  const { countWords, keywords } = await nextsum();
  const texts = [];
  const words = new Map();
  const refused = [];
  for (const page of pages) {
    try {
      const prose = await proseOf(page);
      words.set(page, await countWords(prose));
      texts.push(prose);
    } catch (error) {
      if (pages.length === 1) throw error;
      refused.push({ page, error });
    }
  }
  const { text, format, title } = pages.length === 1 ? pages[0] : { text: texts.join('\n\n') };
  const found = await keywords(text, { format, title, model, count: KEYWORDS });
  return { readable: [...words.keys()], refused, words, keywords: found.map(({ text }) => text) };
}

/**
 * @param {Section[]} sections
 * @returns {Summary}
 */
function joinSections(sections) {
  const summaries = sections.map(({ summary }) => summary);
  return {
    ...summaries[0],
    text: sections.map(({ heading, summary }) => `${heading}\n${summary.text}`.trim()).join('\n\n'),
    sentences: summaries.flatMap(({ sentences }) => sentences),
    truncated: summaries.some(({ truncated }) => truncated),
    matched: summaries.some(({ matched }) => matched),
  };
}

/**
 * @param {View} view
 * @param {Page[]} pages Only key points can be made of several.
 * @param {Options} options
 * @returns {Promise<Result>}
 */
export async function summarizeAs(view, pages, options) {
  const { summarize, summarizeMany, describe, outline, countWords } = await nextsum();
  const call = { points: summarize, line: describe, outline }[view];
  const began = performance.now();
  const made = await (pages.length === 1 ? callOn(pages[0], call, options) : summarizeMany(pages, options));
  const milliseconds = performance.now() - began;
  const [summary, sections] = Array.isArray(made) ? [joinSections(made), made] : [made, undefined];
  return { pages, summary, sections, milliseconds, words: await countWords(summary.text) };
}

/**
 * The steps to the key points, and a single document's sections.
 * @param {Page[]} pages
 * @param {Options} options
 */
export async function explainAll(pages, options) {
  const { explain, explainMany, outline } = await nextsum();
  if (pages.length !== 1) return { explanation: await explainMany(pages, options), sections: [] };
  const explanation = await callOn(pages[0], explain, options);
  return { explanation, sections: await callOn(pages[0], outline, { model: options.model }) };
}

/**
 * @template {(text: string, options: Options) => unknown} Call
 * @param {Page} page
 * @param {Call} call
 * @param {Options} options
 */
const callOn = ({ text, format, title }, call, options) =>
  /** @type {ReturnType<Call>} */ (call(text, { ...options, format, title }));
