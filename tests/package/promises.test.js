// What docs/api.md promises, on seeded documents with untidy parts mixed in.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, summarize, summarizeMany } from 'nextsum';
import { randomLengthOptions } from '../support/calls.js';
import { chinese, createRandom, paragraphs, prose } from '../support/prose.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 150) }, (_, seed) => seed);
const ODD_WORDS = ['naïve', '😀', '👩‍👩‍👧', 'Zürich', 'x\uD83Dy', '\uDC00', '\uFFFD', 'ἀρχή', '(aside)', 'R&D', '3.5%'];
const SPACES = [' ', ' ', ' ', '  ', '\t', '\u00A0'];
const BREAKS = ['\n\n', '\r\n\r\n', '\n \n\n'];
const SCRAPS = [
  ...ODD_WORDS,
  ...SPACES,
  ...BREAKS,
  ...'. ! ? … 。 - * # > | ` ``` [ ]( ) < </ <p> <!-- & &#x " “ ” 1. Dr. word The 漢字 ภาษา عربي'.split(' '),
  ...'\0\r\n\f\u00AD\u200B\u2028\u202E\uFEFF\u0301',
];

/** English with odd characters and spacing, and some paragraphs said twice. @param {number} seed */
function untidyProse(seed) {
  const random = createRandom(seed);
  const blocks = paragraphs(random.pick([10, 80, 400, 1500]), seed).map((sentences) =>
    sentences.join(' ').replace(/ (?=[a-z])/g, () => {
      const space = random.pick(SPACES);
      return random.next() < 0.03 ? `${space}${random.pick(ODD_WORDS)} ` : space;
    }),
  );
  const repeated = blocks.flatMap((block) => (random.next() < 0.2 ? [block, block] : [block]));
  return random.pick(['', '\uFEFF', '\n  ']) + repeated.join(random.pick(BREAKS));
}

/** @param {string} name @param {(seed: number) => void} check */
function forEverySeed(name, check) {
  test(name, () => {
    for (const seed of SEEDS) {
      try {
        check(seed);
      } catch (error) {
        throw new Error(`fails for seed ${seed}`, { cause: error });
      }
    }
  });
}

/** @param {string} text */
const collapse = (text) => text.replace(/\s+/g, ' ');

/** @param {number[]} numbers */
const isRising = (numbers) => numbers.every((number, at) => at === 0 || numbers[at - 1] < number);

forEverySeed("sentences are the author's own, at their UTF-16 offsets", (seed) => {
  const input = untidyProse(seed);
  for (const { text, start, end } of explain(input).sentences) assert.equal(text, collapse(input.slice(start, end)));
});

forEverySeed('a summary is distinct sentences in order, joined by spaces, within its ceilings', (seed) => {
  const input = untidyProse(seed);
  const options = randomLengthOptions(createRandom(seed));
  const { text, sentences, truncated } = summarize(input, options);
  const texts = sentences.map((sentence) => sentence.text);
  assert.ok(sentences.length >= 1 && sentences.length <= (options.sentences ?? Infinity));
  assert.equal(text, texts.join(' '));
  assert.equal(new Set(texts).size, texts.length);
  assert.ok(isRising(sentences.map(({ index }) => index)) && isRising(sentences.map(({ start }) => start)));
  assert.ok(text.split(' ').length <= (options.maxWords ?? Infinity), text);
  assert.ok(text.length <= (options.maxChars ?? Infinity), text);
  assert.equal(text.endsWith('…'), truncated);
});

forEverySeed('`sentences` gives exactly that many', (seed) => {
  const count = 1 + (seed % 9);
  assert.equal(summarize(prose(600, seed), { sentences: count }).sentences.length, count);
});

forEverySeed('explain agrees with summarize, and with itself', (seed) => {
  const input = untidyProse(seed);
  const { summary, sentences, steps, topics } = explain(input);
  assert.deepEqual(summary, summarize(input));
  assert.ok(sentences.every(({ index }, at) => index === at));
  assert.ok(sentences.every(({ score, topic }) => score >= 0 && score <= 1 && Array.isArray(topics[topic])));
  for (const each of summary.sentences) assert.deepEqual({ ...sentences[each.index], topic: 0 }, { ...each, topic: 0 });
  for (const { chosen, end, candidates } of steps) {
    const shares = candidates.map(({ probability }) => probability);
    assert.ok(shares.length <= 10 && shares.every((share, at) => share >= (shares[at + 1] ?? 0)));
    assert.ok(end >= 0 && shares.reduce((sum, share) => sum + share, end) <= 1.001);
    if (chosen === 'end') assert.ok(shares.every((share) => share <= end));
    else assert.ok(summary.sentences.some(({ index }) => index === chosen));
  }
  assert.equal(steps.at(-1)?.chosen, 'end');
});

forEverySeed("summarizeMany's offsets refer to each sentence's own document", (seed) => {
  const inputs = [untidyProse(seed), '', untidyProse(seed + 1000), prose(100, seed).replaceAll('’', "'")];
  const { sentences } = summarizeMany(inputs, { sentences: 12 });
  assert.ok(sentences.length > 1);
  for (const { text, start, end, document = -1 } of sentences) {
    assert.equal(text, collapse(inputs[document].slice(start, end)));
  }
});

forEverySeed('no string throws, and offsets stay in the input', (seed) => {
  const random = createRandom(seed);
  const input = Array.from({ length: random.between(1, 300) }, () => random.pick(SCRAPS)).join('');
  for (const format of /** @type {const} */ (['text', 'markdown', 'html', 'lines'])) {
    const options = { format, query: random.pick(SCRAPS), ...randomLengthOptions(random) };
    const { summary, sentences } = explain(input, options);
    for (const { start, end } of [...summary.sentences, ...sentences]) assert.ok(start <= end && end <= input.length);
    assert.deepEqual(summarize(input, options), summary);
  }
});

test('Chinese is joined with no space, and two characters count as a word', () => {
  const input = chinese(800);
  const { text, sentences } = summarize(input, { sentences: 3 });
  assert.equal(text, sentences.map(({ start, end }) => input.slice(start, end)).join(''));
  assert.ok(summarize(input, { sentences: 30, maxWords: 50 }).text.length <= 100);
});

test('blank text gives no sentence, and any word gives one', () => {
  const nothing = { text: '', sentences: [], truncated: false };
  for (const blank of ['', ' \t\r\n', '\uFEFF\u00A0']) assert.deepEqual(summarize(blank), nothing);
  assert.deepEqual(summarizeMany([]), nothing);
  for (const word of ['hello', '42', 'Привет', '雨']) assert.equal(summarize(word).text, word);
});

test('results are plain objects that the caller may change', () => {
  const input = prose(300);
  const explanation = explain(input);
  const copy = JSON.parse(JSON.stringify(explanation));
  assert.deepEqual(explanation, copy);
  assert.deepEqual(Object.keys(explanation.summary.sentences[0]), ['text', 'start', 'end', 'index', 'score']);
  explanation.topics[0].push('changed');
  assert.deepEqual(explain(input), copy);
});
