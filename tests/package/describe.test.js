import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countWords, describe } from 'nextsum';
import { createRandom, prose } from '../support/prose.js';
import { collapse, forEverySeed, untidyProse } from '../support/seeds.js';

/** @param {string} sentence @param {number} maxChars */
const shorten = (sentence, maxChars) => describe(sentence, { maxChars }).text;

test('a sentence that fits is left as it is', () => {
  const { text, truncated } = describe('The library (closed since May) reopens on Monday.');
  assert.deepEqual([text, truncated], ['The library (closed since May) reopens on Monday.', false]);
});

test('asides and trailing clauses go, and each cut is marked', () => {
  const aside = 'The town library (which has been shut since the storm last spring) reopens on Monday.';
  assert.equal(shorten(aside, 50), 'The town library … reopens on Monday.');
  assert.equal(shorten(aside.replace(/ \((.*)\) /, '—$1—'), 50), 'The town library … reopens on Monday.');
  const input = 'The council will spend 1,200,000 pounds on a new sea wall, which engineers expect to last a century.';
  const { text, sentences, truncated } = describe(input, { maxChars: 80 });
  assert.deepEqual([text, truncated], ['The council will spend 1,200,000 pounds on a new sea wall…', true]);
  assert.equal(`${input.slice(sentences[0].start, sentences[0].end)}…`, text);
  assert.equal(
    shorten('市议会周二批准了修建新海堤的计划，工程预计将在明年春天正式开始。', 24),
    '市议会周二批准了修建新海堤的计划…',
  );
});

test('a sentence that would lose a negation or a condition keeps it, or gives way to another', () => {
  const other = 'Refunds go back to your card.';
  for (const ending of [
    ', unless the seal on the box has been broken by you',
    ' if the seal on the box is still whole on arrival',
    ', but not on goods that were bought in a sale',
    ', though we won’t on goods from our winter sale',
    ' (except on goods that were bought in a sale)',
  ]) {
    const sentence = `The shop gives a full refund on every order within thirty days${ending}.`;
    const { text } = describe(`${sentence} ${other}`, { maxChars: 100, query: 'full refund order thirty days' });
    assert.ok(text === other || text.endsWith(`${ending.slice(1)}.`), text);
    assert.equal(
      shorten(`${sentence.slice(0, -1)}, as the law has required of shops for many years.`, 130),
      `${sentence.slice(0, -1)}…`,
    );
  }
});

test('the middle goes where that keeps a condition, and a condition that is a list stays whole', () => {
  const start = 'The shop gives a full refund on every order that is returned to us within thirty days';
  const condition = ' unless the box is open, torn, wet or marked.';
  assert.equal(shorten(start + condition, 100), `The shop gives a full refund on every order…${condition}`);
  assert.equal(shorten(start + condition, 120).slice(-condition.length), condition);
});

test('with no other sentence, the ceiling still holds', () => {
  assert.equal(shorten('We pay for every repair unless you caused the damage.', 24), 'We pay for every repair…');
});

test("the author's own TL;DR is taken, without its label", () => {
  const point = 'My landlord kept the deposit and I got it back in court.';
  for (const label of ['TL;DR: ', 'tldr - ', 'Tl;dr ', 'TL;DR\n\n']) {
    const input = `${prose(300)}\n\n${label}${point}`;
    const { text, sentences } = describe(input);
    assert.deepEqual([text, input.slice(sentences[0].start, sentences[0].end)], [point, point], label);
  }
  assert.equal(describe(`${prose(300)}\n\n**TL;DR:** ${point}`, { format: 'markdown' }).text, point);
  assert.equal(describe(`TL;DR at the bottom of this long post.\n\n${prose(300)}\n\nTL;DR: ${point}`).text, point);
});

forEverySeed("a description is one sentence in the author's words, within its ceilings", (seed) => {
  const [input, random] = [untidyProse(seed), createRandom(seed)];
  const { maxChars, maxWords } = random.pick([
    {},
    { maxChars: random.between(1, 120) },
    { maxWords: random.between(1, 20) },
  ]);
  const { text, sentences, truncated } = describe(input, { maxChars, maxWords });
  assert.deepEqual(
    sentences.map((sentence) => sentence.text),
    [text],
  );
  assert.ok(text.length <= (maxChars ?? 160) && countWords(text) <= (maxWords ?? Infinity), text);
  assert.equal(text.includes('…'), truncated);
  assert.ok(sentences[0].score > 0);
  const source = collapse(input.slice(sentences[0].start, sentences[0].end));
  for (const piece of text.split(/ ?…/)) assert.ok(source.toWellFormed().includes(piece.toWellFormed()), text);
});
