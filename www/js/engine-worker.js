// Everything that takes longer for a longer document, off the page's thread.

import { explain, init, loadModel, summarize, summarizeMany } from '../pkg/slim.js';

/**
 * @typedef {import('../pkg/slim.js').Options} Options
 * @typedef {import('../pkg/slim.js').Summary} Summary
 * @typedef {import('../pkg/slim.js').Explanation} Explanation
 * @typedef {NonNullable<Options['format']>} Format
 * @typedef {{ text: string, format: Format }} Input
 * @typedef {{ summary: Summary, milliseconds: number, wordsIn: number, wordsOut: number }} Result
 * @typedef {typeof methods} Methods
 */

/** @type {Pick<Options, 'model'>} */
let own = {};

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,2}/gu;

/**
 * Words lie between spaces; in scripts without spaces, two characters count as one.
 * @param {string} text
 */
const countWords = (text) => text.replace(UNSPACED, ' w ').match(/\S+/g)?.length ?? 0;

/**
 * A web page's tags and scripts are not words that anyone was spared reading.
 * @param {Input} input
 */
function wordsOf({ text, format }) {
  if (format !== 'html') return countWords(text);
  return explain(text, { format }).sentences.reduce((sum, sentence) => sum + countWords(sentence.text), 0);
}

/**
 * One call takes one format, so documents of several are first reduced to their sentences, one a line.
 * @param {Input[]} inputs
 * @param {Options} options
 * @returns {Summary}
 */
function summarizeMixed(inputs, options) {
  const prose = inputs.map(({ text, format }) => explain(text, { format }).sentences.filter(({ score }) => score > 0));
  const lines = prose.map((sentences) => sentences.map(({ text }) => text).join('\n'));
  const summary = summarizeMany(lines, { ...options, format: 'lines' });
  const sentences = summary.sentences.map((sentence) => {
    const document = sentence.document ?? 0;
    const line = (lines[document] ?? '').slice(0, sentence.start).split('\n').length - 1;
    const { start, end, index } = prose[document]?.[line] ?? sentence;
    return { ...sentence, start, end, index };
  });
  return { ...summary, sentences };
}

/**
 * @param {Input[]} inputs
 * @param {Options} options
 */
function summarizeAll(inputs, options) {
  const [first = { text: '', format: 'text' }] = inputs;
  if (inputs.some(({ format }) => format !== first.format)) return summarizeMixed(inputs, options);
  const texts = inputs.map(({ text }) => text);
  const settings = { ...options, format: first.format };
  return texts.length > 1 ? summarizeMany(texts, settings) : summarize(first.text, settings);
}

const methods = {
  /** @param {ArrayBuffer | undefined} bytes None, for the built-in model. */
  useModel(bytes) {
    own = bytes ? { model: loadModel(bytes) } : {};
  },

  /**
   * @param {{ inputs: Input[], options: Options }} request
   * @returns {Result}
   */
  summarize({ inputs, options }) {
    const began = performance.now();
    const summary = summarizeAll(inputs, { ...options, ...own });
    const milliseconds = performance.now() - began;
    const wordsIn = inputs.reduce((sum, input) => sum + wordsOf(input), 0);
    return { summary, milliseconds, wordsIn, wordsOut: countWords(summary.text) };
  },

  /** @param {{ input: Input, options: Options }} request */
  explain: ({ input, options }) => explain(input.text, { ...options, ...own, format: input.format }),
};

/** The first message is the wasm. Questions follow it at once, to save a trip to the page and back, and wait here. */
const ready = new Promise((resolve) => addEventListener('message', ({ data }) => resolve(init(data)), { once: true }));

addEventListener('message', async ({ data, ports: [reply] }) => {
  if (!reply) return;
  try {
    await ready;
    reply.postMessage({ value: methods[/** @type {keyof Methods} */ (data.method)](data.argument) });
  } catch (error) {
    reply.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
});
