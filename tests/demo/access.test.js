// Small and large screens, both themes, the keyboard, and right-to-left text.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';

import { PHONE, eventually, isInView, sample, visitor } from './visit.js';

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
      const { page, summary, count, query, button, openFiles, settled } = await visit(t, {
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
      await query.fill('passphrase');
      await page.locator('#legend', { hasText: 'b.md' }).waitFor();
      await settled();
      assert.deepEqual(await violations(page), []);
      await page.getByLabel('Outline').check();
      await button('b.md').first().click();
      await page.getByText('“b.md” on its own').waitFor();
      assert.deepEqual(await violations(page), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
}

test('the keyboard reaches every control, and works the summary', async (t) => {
  const { page, summary } = await visit(t);
  await page.getByRole('slider').waitFor();
  const reached = new Set();
  for (let presses = 0; presses < 80; presses += 1) {
    await page.keyboard.press('Tab');
    reached.add(await page.evaluate(() => document.activeElement?.id));
  }
  const controls =
    'open-files format document points automatic count limit query copy-text step-next place model copy-code'.split(
      ' ',
    );
  assert.deepEqual(
    [...reached].filter((id) => controls.includes(id)),
    controls,
  );

  const last = summary.getByRole('listitem').getByRole('button').last();
  await last.press('Enter');
  await eventually(() => page.locator('mark.current').textContent(), await last.textContent());
});

test('on a phone the controls stay under the finger as the summary grows and shrinks', async (t) => {
  const { count, settled } = await visit(t, PHONE);
  await count.evaluate((field) => field.scrollIntoView({ block: 'center' }));
  const place = async () => (await count.boundingBox())?.y ?? NaN;
  const before = await place();
  for (const sentences of ['15', '1', '8']) {
    await count.fill(sentences);
    await settled();
    assert.ok(Math.abs((await place()) - before) < 2, `with ${sentences} sentences`);
  }
});

test('candidates can be read whole, even on a phone with text at 200%', async (t) => {
  const { page } = await visit(t);
  const texts = page.locator('#candidates .quoted');
  await texts.first().waitFor();
  const clipped = () =>
    texts.evaluateAll((all) => all.filter((n) => n.scrollWidth > n.clientWidth || n.scrollHeight > n.clientHeight + 2));
  assert.deepEqual(await clipped(), []);
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  assert.deepEqual(await clipped(), []);
  assert.ok(((await texts.first().boundingBox())?.width ?? 0) > 200);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test('a link to #developers lands there', async (t) => {
  const { page, server } = await visit(t, PHONE);
  await page.goto('about:blank');
  await page.goto(`${server.url}#developers`);
  await page.locator('#stepper').waitFor();
  await eventually(() => isInView(page.getByRole('heading', { name: 'Put it in your own app' })), true);
});

test('right-to-left text starts on the right, in the document and the summary', async (t) => {
  const { page, editor, summary, sentences } = await visit(t);
  const text = 'وصلت السفينة إلى الميناء صباح اليوم.';
  await editor.fill(text);
  assert.deepEqual(await sentences(), [text]);
  for (const part of [editor, summary.getByRole('listitem').getByRole('button')]) {
    assert.equal(await part.evaluate((node) => getComputedStyle(node).direction), 'rtl');
  }
  const [mark, field] = [await page.locator('mark').boundingBox(), await editor.boundingBox()];
  assert.ok(mark && field && field.x + field.width - (mark.x + mark.width) < mark.x - field.x);
});
