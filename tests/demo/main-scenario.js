import assert from 'node:assert/strict';
import { test } from 'node:test';
import { summarize } from 'nextsum';

import { eventually, sample, textsOf } from './visit.js';

const [news, paper] = ['news.txt', 'paper.txt'].map(sample);

/**
 * Whether the highlight of a sentence is within the part of the document on show.
 * @param {import('playwright-core').Page} page
 * @param {string | undefined} sentence
 */
const isInView = (page, sentence) =>
  page.locator('mark', { hasText: sentence }).evaluate((mark) => {
    const [box, view] = [mark.getBoundingClientRect(), mark.closest('#scroller')?.getBoundingClientRect()];
    return view !== undefined && box.top >= view.top && box.bottom <= view.bottom;
  });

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
      await summary.getByRole('button').nth(at).click();
      await eventually(() => isInView(page, all[at]), true);
    }
    assert.equal(await isInView(page, all.at(-1)), false);
    assert.ok(await editor.evaluate((field) => field.scrollHeight <= field.clientHeight + 1), 'the layers are level');
  });
}
