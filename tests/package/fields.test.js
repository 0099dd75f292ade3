// Titles, ratios, headings and speakers, and how sentences are joined.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as main from 'nextsum';
import { countWords, explain, explainMany, summarize, summarizeMany } from 'nextsum';
import * as worker from 'nextsum/worker';
import { chinese, createRandom, paragraphs, prose, toHtml } from '../support/prose.js';
import { forEverySeed } from '../support/seeds.js';

const FERRY = 'The ferry is late again today.';
const BRIDGE = 'We should take the bridge instead.';

test('a given title replaces the one found, and is never in the summary', () => {
  const post = `# Harbour notes\n\n${FERRY}`;
  assert.equal(summarize(post, { format: 'markdown' }).title, 'Harbour notes');
  assert.equal(summarize(post, { format: 'markdown', title: 'Delays' }).title, 'Delays');
  assert.equal(summarize(post, { format: 'markdown', title: ' ' }).title, 'Harbour notes');
  assert.equal(summarize(`${FERRY}\n\n${BRIDGE}`, { title: FERRY, sentences: 2 }).text, BRIDGE);
  assert.deepEqual(Object.keys(summarize(FERRY)), ['text', 'sentences', 'truncated']);
});

test('`ratio` gives about that share of the words, unless a count or a ceiling says otherwise', () => {
  const text = prose(3000);
  for (const ratio of [0.05, 0.2, 0.5]) {
    const share = countWords(summarize(text, { ratio }).text) / countWords(text);
    assert.ok(Math.abs(share - ratio) < 0.02, `${ratio} gave ${share}`);
  }
  assert.ok(countWords(summarize(text, { ratio: 1 }).text) > 0.9 * countWords(text));
  assert.equal(summarize(text, { ratio: Number.MIN_VALUE }).sentences.length, 1);
  assert.equal(summarize(text, { ratio: 0.5, sentences: 2 }).sentences.length, 2);
  assert.ok(countWords(summarize(text, { ratio: 0.5, maxWords: 50 }).text) <= 50);
});

test('a sentence has the headings that it stands under, outermost first', () => {
  /** @param {string} text @param {import('nextsum').Format} format */
  const headingsOf = (text, format) =>
    explain(text, { format }).sentences.flatMap(({ text, headings }) => (text.endsWith('.') ? [headings] : []));
  const markdown = `${FERRY}\n\n# Travel\n\n## By sea\n\n### Winter\n\n${FERRY}\n\n## By road\n\n${BRIDGE}`;
  assert.deepEqual(headingsOf(markdown, 'markdown'), [
    undefined,
    ['Travel', 'By sea', 'Winter'],
    ['Travel', 'By road'],
  ]);
  const numbered = `${FERRY}\n\n2 Travel\n\n2.1 Ships\n\n${FERRY}\n\n2.2 Roads\n\n${BRIDGE}\n\n3 Costs\n\n${BRIDGE}`;
  assert.deepEqual(headingsOf(numbered, 'text').slice(1), [
    ['2 Travel', '2.1 Ships'],
    ['2 Travel', '2.2 Roads'],
    ['3 Costs'],
  ]);
});

test('each of several documents has its own format, title and headings', () => {
  const inputs = [{ text: `<h2>By sea</h2><p>${FERRY}</p>`, format: /** @type {const} */ ('html'), id: 7 }, BRIDGE];
  const { text, sentences } = summarizeMany(inputs, { sentences: 2 });
  assert.equal(text, `${FERRY} ${BRIDGE}`);
  assert.deepEqual(
    sentences.map(({ headings, support }) => [headings, support]),
    [
      [['By sea'], [0]],
      [undefined, [1]],
    ],
  );
  assert.equal(summarizeMany([{ text: FERRY, title: 'Delays' }]).title, 'Delays');
});

test('explainMany explains the summary that summarizeMany gives', () => {
  const inputs = [prose(300, 1), '', { text: toHtml(prose(300, 2)), format: /** @type {const} */ ('html') }];
  const { summary, sentences, steps } = explainMany(inputs, { sentences: 8 });
  assert.deepEqual(summary, summarizeMany(inputs, { sentences: 8 }));
  const chosen = sentences.filter((_, at) => steps.some((step) => step.chosen === at));
  assert.deepEqual(
    chosen.map(({ text }) => text),
    summary.sentences.map(({ text }) => text),
  );
  assert.deepEqual([...new Set(sentences.map(({ document }) => document))], [0, 2]);
});

test('sentences without a final stop do not run together', () => {
  /** @param {string} lines */
  const join = (lines) => summarize(lines, { format: 'lines', sentences: 9 }).text;
  assert.equal(
    join('Buy milk\nBook flights to Rome\nIs the gate shut?\nCall Ana'),
    'Buy milk. Book flights to Rome. Is the gate shut? Call Ana',
  );
  assert.equal(join('买牛奶\n订去罗马的机票。\n打电话'), '买牛奶。订去罗马的机票。打电话');
});

test('the text names the speaker at each change, and a cut keeps the name if a word fits after it', () => {
  const cue = (/** @type {string} */ said, /** @type {number} */ at) => `00:1${at}.500 --> 00:1${at}.900\n${said}`;
  const said = [`<v Ana>${FERRY}`, '<v Ana>Storms closed the harbour last night.', `<v Bo>${BRIDGE}`];
  const input = ['WEBVTT', ...said.map(cue)].join('\n\n');
  const { text, sentences } = summarize(input, { sentences: 3 });
  assert.equal(text, `Ana: ${FERRY} Storms closed the harbour last night.\nBo: ${BRIDGE}`);
  assert.deepEqual(
    sentences.map(({ speaker, time }) => [speaker, time]),
    [
      ['Ana', 10.5],
      ['Ana', 11.5],
      ['Bo', 12.5],
    ],
  );
  assert.match(summarize(input, { maxWords: 2 }).text, /^(Ana|Bo): \w+…$/);
  assert.match(summarize(input, { maxWords: 1 }).text, /^\w+…$/);
});

forEverySeed('the ceilings hold on the text, with its names and added stops', (seed) => {
  const random = createRandom(seed);
  const pool = [...paragraphs(200, seed).flat(), ...chinese(80, seed).split(/(?<=。)\s*/), 'Tesla 发布了 Cybertruck'];
  const lines = Array.from({ length: 20 }, () => random.pick(pool).replace(random.next() < 0.4 ? /[.。]$/ : /$/, ''));
  const isTalk = seed % 2 === 0;
  const input = lines.map((line) => (isTalk ? `${random.pick(['Ana', 'Bo Lind', '王伟'])}: ${line}` : line)).join('\n');
  const [maxWords, maxChars] = [random.between(1, 120), random.between(1, 900)];
  const { text } = summarize(input, { format: isTalk ? 'text' : 'lines', sentences: 20, maxWords, maxChars });
  assert.ok(text && countWords(text) <= maxWords && text.length <= maxChars, text);
});

test('a summary that exactly meets a ceiling is kept whole', () => {
  const input = `Ana: ${FERRY}\nBo: ${BRIDGE}\nAna: Storms closed the harbour\nBo: Nobody told the drivers about the storms.`;
  const { text } = summarize(input, { sentences: 4 });
  assert.equal(summarize(input, { sentences: 4, maxChars: text.length, maxWords: countWords(text) }).text, text);
  assert.notEqual(summarize(input, { sentences: 4, maxChars: text.length - 1 }).text, text);
});

test('words are counted between spaces, and by twos in Chinese', () => {
  assert.deepEqual(
    ['', ' a\u00A0b\n c-d ', '今天天气很好'].map((text) => countWords(text)),
    [0, 3, 3],
  );
});

test('the worker and the slim entry have every function', async () => {
  assert.deepEqual(Object.keys(worker), Object.keys(main));
  assert.deepEqual(Object.keys(await import('nextsum/slim')), [...Object.keys(main), 'init'].sort());
  assert.equal(await worker.countWords(FERRY), 6);
});
