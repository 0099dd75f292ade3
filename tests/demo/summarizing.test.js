// The page against the package: whatever today's model chooses, the page must show the same.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countWords, describe, keywords, outline, summarize, summarizeMany } from 'nextsum';

import { book } from './fixtures.js';
import { testMainScenario } from './main-scenario.js';
import { WITH_CLIPBOARD, eventually, isInView, sample, textsOf, visitor } from './visit.js';

const [news, paper, guide] = ['news.txt', 'paper.txt', 'guide.md'].map(sample);

const [transcript, mail] = ['transcript.txt', 'mail.txt'].map(sample);
const reviews = sample('reviews.txt').split('\n* * *\n');

const visit = visitor();

testMainScenario(visit);

test('each sample is marked as invented, and read in its own format', async (t) => {
  const { page, openSample, sentences } = await visit(t);
  const expected = {
    Paper: summarize(paper),
    Guide: summarize(guide, { format: 'markdown' }),
    Transcript: summarize(transcript),
    'Mail thread': summarize(mail),
    Reviews: summarizeMany(reviews),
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

test('the controls set the options', async (t) => {
  const { page, count, limit, query, openSample, sentences } = await visit(t);
  /** @param {import('nextsum').Options} options */
  const check = async (options) =>
    assert.deepEqual(await sentences(), textsOf(summarize(guide, { format: 'markdown', ...options })));
  await openSample('Guide');
  await page.getByLabel('Shorter').check();
  await check({ length: 'short' });
  await count.fill('7');
  await check({ sentences: 7 });
  await limit.fill('30');
  await check({ sentences: 7, maxWords: 30 });
  assert.ok(await page.getByText(/could be chosen within 30 words/).isVisible());
  await limit.fill('');
  await page.getByLabel('Longer').check();
  await check({ length: 'long' });
  await count.fill('0');
  assert.ok(await page.getByText('Give a whole number from 1 to 999.').isVisible());
  await check({});
  await query.fill('passphrase');
  await check({ query: 'passphrase' });
});

test('shows the title and keywords, one line, or an outline', async (t) => {
  const { page, summary, query, openSample, sentences } = await visit(t);
  assert.equal(await summary.getByRole('heading').innerText(), news.split('\n')[0]);
  const chips = page.getByRole('group', { name: 'Keywords' }).getByRole('button');
  const words = keywords(news, { count: 6 }).map(({ text }) => text);
  assert.deepEqual(await chips.allTextContents(), words);
  await chips.last().click();
  assert.deepEqual(await sentences(), textsOf(summarize(news, { query: words.at(-1) })));
  await chips.last().click();
  assert.equal(await query.inputValue(), '');

  await page.getByLabel('One line').check();
  assert.deepEqual(await sentences(), textsOf(describe(news)));
  await page.getByText('These are the steps to the summary under “Key points”.').waitFor();

  await page.getByLabel('Outline').check();
  await openSample('Guide');
  const sections = outline(guide, { format: 'markdown' });
  assert.deepEqual(
    await summary.locator('h4').allTextContents(),
    sections.map(({ heading }) => heading),
  );
  assert.deepEqual(
    await sentences(),
    sections.flatMap(({ summary }) => textsOf(summary)),
  );
});

test('names speakers and times, and counts the sources that agree', async (t) => {
  const { page, summary, count, button, clipboard, openSample, openFiles } = await visit(t, WITH_CLIPBOARD);
  const noteOn = (/** @type {string} */ hasText) => summary.getByRole('listitem').filter({ hasText }).locator('small');
  await count.fill('999');
  await openSample('Transcript');
  assert.equal(await noteOn('Closing on Monday mornings would save').innerText(), 'Oksana · 1:38');
  await button('Copy bullets').click();
  await eventually(async () => (await clipboard()).includes('- Oksana: Closing on Monday mornings'), true);
  await openSample('Mail thread');
  assert.equal(await noteOn('The lift has been repaired').innerText(), 'Greta Lindqvist');

  const shared = 'The lid of the kettle is loose and drips hot water';
  const other = 'My parcel took nine days to reach the island.';
  await openFiles({ 'a.txt': `${shared}.`, 'b.txt': `${shared} everywhere.`, 'c.txt': other });
  assert.match(await noteOn(shared).first().innerText(), /^[ab]\.txt · 2 of 3 sources agree$/);
  assert.equal(await noteOn(other).innerText(), 'c.txt');
  await page.getByRole('button', { name: 'Copy bullets' }).click();
  await eventually(async () => (await clipboard()).includes(`- ${other} (c.txt)`), true);
  assert.match(await clipboard(), /\((a\.txt, b\.txt|b\.txt, a\.txt)\)/);
});

test('a question’s answer is marked and scrolled to, or the page says that nothing matches', async (t) => {
  const { page, summary, query, openFiles, settled } = await visit(t);
  const answer = 'No decision has been made about the old chapel.';
  const mark = page.locator('mark.current');
  for (const files of [{}, { 'paper.txt': paper, 'news.txt': news }]) {
    if ('news.txt' in files) await openFiles(/** @type {Record<string, string>} */ (files));
    await query.fill('What decision has been made about the chapel?');
    await eventually(() => mark.allTextContents(), [answer]);
    await eventually(() => isInView(mark), true);
    assert.match(await summary.getByRole('listitem').filter({ hasText: answer }).innerText(), /Best answer/);

    await query.fill('zebra xylophone');
    await settled();
    assert.match(await summary.innerText(), /Nothing matches “zebra xylophone”/);
    assert.doesNotMatch(await summary.innerText(), /Best answer/);
    assert.equal(await mark.count(), 0);
  }
});

test('a paste or a new file shows the first mark and the summary’s top', async (t) => {
  const { page, editor, summary, count, copy, openFiles, settled } = await visit(t);
  const late = (/** @type {string} */ text) => '\n'.repeat(80) + text;
  await count.fill('999');
  const arrivals = [
    () => openFiles({ 'paper.txt': late(paper) }),
    async () => {
      await copy(late(news));
      await editor.press('ControlOrMeta+a');
      await editor.press('ControlOrMeta+v');
    },
  ];
  for (const arrive of arrivals) {
    await settled();
    await summary.evaluate((region) => (region.scrollTop = 400));
    await arrive();
    await settled();
    await eventually(() => isInView(page.locator('mark').first()), true);
    assert.equal(await summary.evaluate((region) => region.scrollTop), 0);
  }
});

test('copies text or bullets, even on a double click, and counts the words', async (t) => {
  const { page, button, count, clipboard, settled } = await visit(t, WITH_CLIPBOARD);
  const expected = summarize(news, { sentences: 2 });
  await count.fill('2');
  await settled();
  await button('Copy text').click();
  await eventually(clipboard, expected.text);

  const bullets = page.locator('#copy-bullets');
  const box = await bullets.boundingBox();
  await bullets.dblclick({ position: { x: 4, y: 10 }, delay: 100 });
  await eventually(clipboard, `- ${textsOf(expected).join('\n- ')}`);
  assert.deepEqual(await bullets.boundingBox(), box);
  const figures = new RegExp(`^${countWords(expected.text)} of ${countWords(news)} words · (under 1|[\\d,]+) ms`);
  assert.match(await page.locator('#figures').innerText(), figures);
});

test('“Bring back my text” brings what the user typed, and loses nothing', async (t) => {
  const { editor, button, openSample, openFiles, sentences } = await visit(t);
  await editor.fill('My own words are here.');
  await openFiles({ 'a.txt': news });
  await openFiles({ 'b.txt': paper });
  await button('Bring back my text').click();
  assert.deepEqual(await sentences(), ['My own words are here.']);
  assert.ok(await button('Bring back my text').isHidden());

  await openSample('Paper');
  await button('Clear').click();
  assert.deepEqual(await sentences(), []);
  assert.ok(await button('Copy text').isDisabled());
  await editor.fill('Some newer words of mine.');
  await button('Bring back my text').click();
  assert.equal(await editor.inputValue(), 'My own words are here.');
  await button('Your text 2').first().click();
  assert.equal(await editor.inputValue(), 'Some newer words of mine.');
});

test('a book is summarized in the worker, and the page goes on taking keys meanwhile', async (t) => {
  const { page, editor, summary, openFiles, sentences } = await visit(t);
  const text = book(paper, 30_000);
  await openFiles({ 'book.txt': text });
  assert.deepEqual(await sentences(), textsOf(summarize(text)));

  // Holding the worker still stands in for a slow device, with no clock in the test.
  const [worker] = page.workers().filter((worker) => worker.url().startsWith('blob:'));
  await worker.evaluate(() => {
    const answer = self.postMessage.bind(self);
    const released = new Promise((release) => Reflect.set(self, 'release', release));
    self.postMessage = (/** @type {unknown} */ message) => void released.then(() => answer(message));
  });
  await editor.focus();
  await page.keyboard.type('Shade. ', { delay: 50 });
  assert.equal(await editor.inputValue(), `Shade. ${text}`);
  assert.equal(await summary.getAttribute('aria-busy'), 'true');
  await worker.evaluate(() => Reflect.get(self, 'release')());
  assert.deepEqual(await sentences(), textsOf(summarize(`Shade. ${text}`)));
});
