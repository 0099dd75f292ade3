import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keywords } from 'nextsum';
import { createRandom } from '../support/prose.js';
import { collapse, forEverySeed, untidyProse } from '../support/seeds.js';

/** @param {string} text @param {import('nextsum').KeywordOptions} [options] */
const phrases = (text, options) => keywords(text, options).map((keyword) => keyword.text);

const NEWS = `The Bank of England raised interest rates on Thursday, and its governor, Ines Calloway, said that more rises may follow.
Higher interest rates make a mortgage dearer. The Bank of England didn't expect food prices to climb so fast.
Ines Calloway told reporters that food prices are the main worry. An interest rate above five per cent would be the highest in years.`;

test('names and terms come whole, and once', () => {
  const found = phrases(NEWS);
  for (const phrase of ['Bank of England', 'interest rates', 'Ines Calloway', 'food prices']) {
    assert.deepEqual(
      found.filter((other) => phrase.split(' ').some((word) => other.includes(word))),
      [phrase],
    );
  }
  assert.ok(!phrases(NEWS, { count: 100 }).some((phrase) => /\b(the|said|didn|Thursday)\b/i.test(phrase)));
});

test('words with marks inside are kept as written', () => {
  const text =
    'We moved the service from C++ to Node.js last spring. The team found Node.js easier than C++ for real-time chat. Our real-time chat now runs in the U.S. and nowhere else.';
  const found = phrases(text);
  for (const phrase of ['C++', 'Node.js', 'real-time chat', 'U.S.']) assert.ok(found.includes(phrase), `${found}`);
});

test('other languages get their own words, without their grammar', () => {
  const cases = {
    Hafenmauer:
      'Die Hafenmauer ist alt und muss erneuert werden. Nach dem Sturm hat die Stadt die Hafenmauer gesperrt. Eine neue Hafenmauer wird sehr teuer.',
    digue:
      'La digue est vieille et la mer monte. Après la tempête, la ville a fermé la digue. Les travaux de la digue vont durer deux ans.',
    防波堤: '港の防波堤は古くなりました。嵐のあとで、町は防波堤を閉鎖しました。新しい防波堤には二年かかります。',
    防波堤坝: '港口的防波堤坝已经很旧。风暴过后，市政府关闭了防波堤坝。新的防波堤坝需要两年才能建成。',
  };
  for (const [best, text] of Object.entries(cases)) assert.equal(phrases(text)[0], best);
});

test('a title lifts its own words', () => {
  const scoreOf = (/** @type {string | undefined} */ title) =>
    keywords(NEWS, { title, count: 100 }).find(({ text }) => text === 'food prices')?.score ?? 0;
  assert.ok(scoreOf('Food prices') > scoreOf(undefined));
});

forEverySeed('keywords are distinct, best first, and up to four words of the text', (seed) => {
  const [input, count] = [untidyProse(seed), createRandom(seed).between(1, 12)];
  const found = keywords(input, { count });
  assert.ok(found.length >= 1 && found.length <= count);
  assert.deepEqual(found, keywords(input, { count: count + 5 }).slice(0, count));
  assert.equal(new Set(found.map(({ text }) => text.toLowerCase())).size, found.length);
  found.forEach(({ text, score }, at) => {
    assert.ok(collapse(input).includes(text) && text.split(' ').length <= 4, text);
    assert.ok(score > 0 && score <= (found[at - 1]?.score ?? 1));
  });
});
