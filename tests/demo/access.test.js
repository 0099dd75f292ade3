// Small and large screens, both themes, the keyboard, and right-to-left text.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';

import { eventually, sample, visitor } from './visit.js';

const visit = visitor();

/** @param {import('playwright-core').Page} page */
async function violations(page) {
  await page.evaluate(axe.source);
  /** @type {import('axe-core').AxeResults} */
  const results = await page.evaluate('axe.run({ preload: false })');
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}

for (const colorScheme of /** @type {const} */ (['light', 'dark'])) {
  for (const width of [360, 1440]) {
    test(`${colorScheme}, ${width} pixels wide: axe finds nothing, and nothing overflows`, async (t) => {
      const { page, summary, count, button, openFiles } = await visit(t, {
        colorScheme,
        viewport: { width, height: 800 },
      });
      await button('Next step').click();
      assert.deepEqual(await violations(page), []);

      const [source, result] = [await page.locator('#scroller').boundingBox(), await summary.boundingBox()];
      assert.ok(source && result);
      assert.ok(width === 360 ? result.y >= source.y + source.height : result.x >= source.x + source.width);

      const long = 'w'.repeat(150);
      await count.fill('0');
      await openFiles({ [`${long}.txt`]: `See ${long} for more.`, 'b.md': sample('guide.md'), [`${long}.pdf`]: '' });
      await page.getByText('on its own').waitFor();
      assert.deepEqual(await violations(page), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
}

test('the keyboard reaches every control, and works the summary', async (t) => {
  const { page, summary } = await visit(t);
  await page.getByRole('slider').waitFor();
  const reached = new Set();
  for (let presses = 0; presses < 60; presses += 1) {
    await page.keyboard.press('Tab');
    reached.add(await page.evaluate(() => document.activeElement?.id));
  }
  const controls = 'files format document copy-text automatic count query step-next place model copy-code'.split(' ');
  assert.deepEqual(
    [...reached].filter((id) => controls.includes(id)),
    controls,
  );

  const last = summary.getByRole('button').last();
  await last.press('Enter');
  await eventually(() => page.locator('mark.current').textContent(), await last.textContent());
});

test('right-to-left text starts on the right, in the document and the summary', async (t) => {
  const { page, editor, summary, sentences } = await visit(t);
  const text = 'وصلت السفينة إلى الميناء صباح اليوم.';
  await editor.fill(text);
  assert.deepEqual(await sentences(), [text]);
  for (const part of [editor, summary.getByRole('button')]) {
    assert.equal(await part.evaluate((node) => getComputedStyle(node).direction), 'rtl');
  }
  const [mark, field] = [await page.locator('mark').boundingBox(), await editor.boundingBox()];
  assert.ok(mark && field && field.x + field.width - (mark.x + mark.width) < mark.x - field.x);
});
