// The page against the package: whatever today's model chooses, the page must show the same.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { summarize } from 'nextsum';

import { book } from './fixtures.js';
import { testMainScenario } from './main-scenario.js';
import { eventually, sample, textsOf, visitor } from './visit.js';

const [news, paper, guide] = ['news.txt', 'paper.txt', 'guide.md'].map(sample);

const visit = visitor();

testMainScenario(visit);

test('each sample is marked as invented, and read in its own format', async (t) => {
  const { page, openSample, sentences } = await visit(t);
  const expected = {
    Paper: summarize(paper),
    Guide: summarize(guide, { format: 'markdown' }),
    Transcript: summarize(sample('transcript.txt')),
  };
  for (const [name, summary] of Object.entries(expected)) {
    await openSample(name);
    assert.deepEqual(await sentences(), textsOf(summary));
    assert.ok(await page.getByText('Invented sample').isVisible());
  }
});

test('pasted text is plain unless the user picks a format', async (t) => {
  const { editor, format, openSample, sentences } = await visit(t);
  const text = 'The ferry is **late** again today.';
  await openSample('Guide');
  await editor.pressSequentially('\n');
  assert.equal(await format.inputValue(), 'markdown');
  await editor.fill(text);
  assert.deepEqual(await sentences(), [text]);
  await format.selectOption('Markdown');
  await editor.fill('The bus is *early* for once.');
  assert.deepEqual(await sentences(), ['The bus is early for once.']);
});

test('the highlights keep to the text through edits anywhere', async (t) => {
  const { page, editor, sentences } = await visit(t);
  await editor.fill(book(paper, 3000));
  let seed = 7;
  const below = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (const insertion of ['x', '\n', '\n\nA new paragraph stands here.\n\n', '. ', '😀', paper, 'é', '\n']) {
    const start = below((await editor.inputValue()).length);
    const select = (/** @type {HTMLTextAreaElement} */ field, /** @type {number[]} */ [from, to]) =>
      field.setSelectionRange(from, to);
    await editor.evaluate(select, [start, start + below(2) * below(4000)]);
    await page.keyboard.insertText(insertion);
    const text = await editor.inputValue();
    const expected = summarize(text);
    assert.deepEqual(await sentences(), textsOf(expected));
    await eventually(() => page.locator('#highlights').textContent(), `${text}\n`);
    const marked = expected.sentences.map(({ start, end }) => text.slice(start, end)).join('');
    await eventually(async () => (await page.locator('mark').allTextContents()).join(''), marked);
  }
});

test('the controls set the options, and the code shown gives the same result', async (t) => {
  const { page, count, query, openSample, sentences } = await visit(t);
  /** @param {import('nextsum').Options} options */
  async function check(options) {
    const expected = summarize(guide, { format: 'markdown', ...options });
    assert.deepEqual(await sentences(), textsOf(expected));
    const code = (await page.locator('#code').innerText()).replace(/^import.*/, '');
    const log = t.mock.fn();
    new Function('summarize', 'text', 'console', code)(summarize, guide, { log });
    assert.deepEqual(log.mock.calls[0].arguments, [expected.text]);
  }
  await openSample('Guide');
  await page.getByLabel('Shorter').check();
  await check({ length: 'short' });
  await count.fill('7');
  await check({ sentences: 7 });
  await page.getByLabel('Longer').check();
  await check({ length: 'long' });
  await count.fill('0');
  assert.ok(await page.getByText('Give a whole number from 1 to 999.').isVisible());
  await check({});
  await count.fill('1');
  await query.fill(`the "passphrase" isn't \\ safe`);
  await check({ sentences: 1, query: `the "passphrase" isn't \\ safe` });
});

test('copies text or bullets, and counts the words', async (t) => {
  const { page, button, count, settled } = await visit(t, { permissions: ['clipboard-read', 'clipboard-write'] });
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const expected = summarize(news, { sentences: 2 });
  await count.fill('2');
  await settled();
  await button('Copy text').click();
  await eventually(clipboard, expected.text);
  await button('Copy bullets').click();
  await eventually(clipboard, `- ${textsOf(expected).join('\n- ')}`);
  const [wordsIn, wordsOut] = [news, expected.text].map((text) => text.trim().split(/\s+/).length);
  const figures = new RegExp(`^${wordsIn} words in ${wordsOut} words out (under 1|[\\d,]+) ms`);
  assert.match((await page.locator('#figures').textContent()) ?? '', figures);
});

test('what the user typed comes back after a sample or Clear', async (t) => {
  const { editor, button, openSample, sentences } = await visit(t);
  await editor.fill('My own words are here.');
  await openSample('Paper');
  await button('Clear').click();
  assert.deepEqual(await sentences(), []);
  assert.ok(await button('Copy text').isDisabled());
  await button('Bring back my text').click();
  assert.deepEqual(await sentences(), ['My own words are here.']);
});

test('a book is summarized in the worker, and the page goes on taking keys meanwhile', async (t) => {
  const { page, editor, summary, openFiles, sentences } = await visit(t);
  const text = book(paper, 100_000);
  await openFiles({ 'book.txt': text });
  assert.deepEqual(await sentences(), textsOf(summarize(text)));

  // Holding the worker still stands in for a slow device, with no clock in the test.
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const answer = MessagePort.prototype.postMessage;
    const released = new Promise((release) => Reflect.set(self, 'release', release));
    MessagePort.prototype.postMessage = function (/** @type {unknown} */ message) {
      void released.then(() => answer.call(this, message));
    };
  });
  await editor.focus();
  await page.keyboard.type('Shade. ', { delay: 50 });
  assert.equal(await editor.inputValue(), `Shade. ${text}`);
  assert.equal(await summary.getAttribute('aria-busy'), 'true');
  await worker.evaluate(() => Reflect.get(self, 'release')());
  assert.deepEqual(await sentences(), textsOf(summarize(`Shade. ${text}`)));
});
