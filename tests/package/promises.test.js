// What docs/api.md promises, on seeded documents with untidy parts mixed in.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describe, explain, keywords, outline, summarize, summarizeMany } from 'nextsum';
import { randomLengthOptions } from '../support/calls.js';
import { chinese, createRandom, prose } from '../support/prose.js';
import { collapse, forEverySeed, SCRAPS, untidyProse } from '../support/seeds.js';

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
    assert.equal(describe(input, options).sentences.length, Math.min(sentences.length, 1));
    assert.equal(outline(input, options).at(-1)?.end, sentences.length ? input.length : undefined);
    assert.ok(keywords(input, { format }).every(({ text, score }) => text && score > 0 && score < 1));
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
  assert.deepEqual([describe(' '), outline(' '), keywords(' ')], [nothing, [], []]);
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
