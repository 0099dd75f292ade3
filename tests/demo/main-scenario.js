// What is tried in Firefox as well as in Chromium.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { summarize } from 'nextsum';

import { book } from './fixtures.js';
import { eventually, isInView, sample, textsOf } from './visit.js';

const [news, paper, guide] = ['news.txt', 'paper.txt', 'guide.md'].map(sample);

const SCRIPTS = {
  Arabic: (/** @type {number} */ n) => `وصلت السفينة رقم ${n} إلى الميناء صباح اليوم، وأفرغ العمال حمولتها قبل الغروب.`,
  Chinese: (/** @type {number} */ n) => `第${n}艘渡轮今天早上抵达港口，工人们在日落之前卸完了全部货物。`,
  emoji: (/** @type {number} */ n) => `Ferry ${n} 🚢 brought the family 👨‍👩‍👧‍👦 home 🇵🇹 before the storm 😀😀 reached us.`,
};

/**
 * Clicks just inside a mark's last full stop, and gives the place where the text field puts its caret.
 * @param {import('playwright-core').Page} page
 * @param {import('playwright-core').Locator} mark
 */
async function caretAtEndOf(page, mark) {
  const { x, y } = await mark.evaluate((node) => {
    node.scrollIntoView({ block: 'center' });
    const range = new Range();
    range.selectNodeContents(node.childNodes[0]);
    range.setStart(node.childNodes[0], range.endOffset - 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await page.mouse.click(x, y);
  return page.locator('textarea').evaluate((/** @type {HTMLTextAreaElement} */ field) => field.selectionStart);
}

/** @param {ReturnType<typeof import('./visit.js').visitor>} visit */
export function testMainScenario(visit) {
  test('opens on a summarized sample, follows new text, and scrolls to a sentence', async (t) => {
    const { page, editor, summary, sentences, count } = await visit(t);
    assert.equal(await editor.inputValue(), news);
    assert.deepEqual(await sentences(), textsOf(summarize(news)));
    assert.deepEqual(await page.locator('mark').allTextContents(), await sentences());

    await editor.fill(paper);
    assert.deepEqual(await sentences(), textsOf(summarize(paper)));

    await count.fill('999');
    const all = await sentences();
    await eventually(() => page.locator('mark').allTextContents(), all);
    for (const at of [0, all.length - 1, 0]) {
      await summary.getByRole('listitem').getByRole('button').nth(at).click();
      await eventually(() => isInView(page.locator('mark').nth(at)), true);
    }
    assert.equal(await isInView(page.locator('mark').last()), false);
    assert.ok(await editor.evaluate((field) => field.scrollHeight <= field.clientHeight + 1), 'the layers are level');
  });

  test('marks stay on their words in Arabic, Chinese and emoji', async (t) => {
    const { page, editor, count, sentences } = await visit(t);
    await count.fill('6');
    for (const [script, sentence] of Object.entries(SCRIPTS)) {
      const text = Array.from({ length: 24 }, (_, at) => sentence(at * 37) + (at % 6 === 5 ? '\n\n' : ' ')).join('');
      const expected = summarize(text, { sentences: 6 });
      await editor.fill(text);
      assert.deepEqual(await sentences(), textsOf(expected));
      assert.deepEqual(await page.locator('mark').allTextContents(), textsOf(expected));
      assert.ok(expected.sentences.length > 0);
      for (const [at, { end }] of expected.sentences.entries()) {
        const caret = await caretAtEndOf(page, page.locator('mark').nth(at));
        assert.ok(
          caret === end || caret === end - 1,
          `${script}: the caret is at ${caret}, and the mark ends at ${end}`,
        );
      }
    }
  });

  test('a book is shown before its text field is laid out, and the first click lands where it points', async (t) => {
    const { page, editor, openFiles } = await visit(t);
    const text = book(paper, 20_000);
    await openFiles({ 'book.txt': text });
    const fieldIsSkipped = () => editor.evaluate((field) => getComputedStyle(field).contentVisibility === 'hidden');
    assert.equal(await fieldIsSkipped(), true);
    await eventually(() => page.locator('#highlights').textContent(), `${text}\n`);
    const { sentences } = summarize(text);
    await eventually(() => page.locator('mark').count(), sentences.length);
    const caret = await caretAtEndOf(page, page.locator('mark').last());
    assert.ok(Math.abs(caret - sentences[sentences.length - 1].end) <= 1, `the caret is at ${caret}`);
    assert.equal(await fieldIsSkipped(), false);
  });

  test('a paste replaces an untouched sample, with or without a click, and can be undone', async (t) => {
    const { page, editor, copy, sentences } = await visit(t);
    const text = 'The ferry is late again today. ';
    await copy(text);
    await page.keyboard.press('ControlOrMeta+v');
    await eventually(() => editor.inputValue(), text);
    assert.deepEqual(await sentences(), [text.trim()]);
    await page.keyboard.press('ControlOrMeta+z');
    assert.equal(await editor.inputValue(), news);

    await editor.click();
    await page.keyboard.press('ControlOrMeta+v');
    await eventually(() => editor.inputValue(), text);
    await page.keyboard.press('ControlOrMeta+v');
    await eventually(() => editor.inputValue(), text + text);
  });

  test('undoing brings a document back in its format, after deleting, typing over it or Clear', async (t) => {
    const { page, editor, format, button, openFiles, sentences } = await visit(t);
    await openFiles({ 'guide.md': guide });
    const selectAllAnd = (/** @type {string} */ key) => async () => {
      await editor.press('ControlOrMeta+a');
      await editor.press(key);
    };
    for (const remove of [selectAllAnd('Delete'), selectAllAnd('x'), () => button('Clear').click()]) {
      await remove();
      assert.ok((await editor.inputValue()).length <= 1);
      await page.keyboard.press('ControlOrMeta+z');
      assert.equal(await editor.inputValue(), guide);
      assert.equal(await format.inputValue(), 'markdown');
      assert.ok(await page.getByRole('status').getByText('guide.md').isVisible());
      assert.deepEqual(await sentences(), textsOf(summarize(guide, { format: 'markdown' })));
    }
  });
}
