import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { explain } from 'nextsum';

import { eventually, sample, visitor } from './visit.js';

const visit = visitor();
const news = sample('news.txt');

test('"What comes next?" steps through the choices that the model made', async (t) => {
  const { page, button } = await visit(t);
  const { steps, sentences } = explain(news);
  const rows = page.getByRole('list', { name: 'Chance of coming next' }).getByRole('listitem');
  /** @param {import('playwright-core').Locator} row */
  const lengthDrawn = (row) =>
    row.locator('.bar').evaluate((bar) => bar.clientWidth / (bar.parentElement?.clientWidth ?? NaN));

  for (const [at, { chosen, candidates, end }] of steps.entries()) {
    await page.getByRole('heading', { name: `Step ${at + 1} of ${steps.length}` }).waitFor();
    const leader = Math.max(end, candidates[0]?.probability ?? 0);
    assert.match(await rows.last().innerText(), /^End/);
    assert.ok(Math.abs((await lengthDrawn(rows.last())) - end / leader) < 0.01);
    const said = await page.getByRole('list', { name: 'Said so far' }).innerText();
    for (const step of steps.slice(0, at + 1)) {
      assert.ok(said.includes(step.chosen === 'end' ? 'End' : sentences[step.chosen].text));
    }
    if (chosen !== 'end') {
      assert.ok((await rows.first().innerText()).includes(sentences[chosen].text));
      const share = candidates.find(({ index }) => index === chosen)?.probability ?? NaN;
      assert.ok(Math.abs((await lengthDrawn(rows.first())) - share / leader) < 0.01);
      assert.equal(await rows.first().locator('b').innerText(), `${Math.round(share * 100)}%`);
    }
    await page.getByRole('button', { name: /Next step|Start again/ }).press('Enter');
  }
  await page.getByRole('heading', { name: 'Step 1 of' }).waitFor();
  assert.ok(await button('Back').isDisabled());
});

test('the strip names each topic by its words, and can be read by keyboard', async (t) => {
  const { page } = await visit(t);
  const { sentences, topics } = explain(news);
  const present = [...new Set(sentences.map(({ topic }) => topic))];
  const legend = page.getByRole('list', { name: 'Topics' }).getByRole('listitem');
  await eventually(
    () => legend.allTextContents(),
    present.map((topic) => topics[topic].slice(0, 4).join(', ')),
  );
  const colours = await page.locator('#bands path').evaluateAll((bands) => bands.map((b) => getComputedStyle(b).fill));
  assert.equal(new Set(colours).size, present.length);

  const slider = page.getByRole('slider');
  await slider.press('End');
  assert.ok((await slider.getAttribute('aria-valuetext'))?.endsWith(sentences[sentences.length - 1].text));
});

/**
 * The shipped model with one topic's words in capitals, which shows which model is in use without any training.
 * @param {string[]} words
 */
function modelThatShouts(words) {
  const file = readFileSync(new URL('../../models/nextsum.model', import.meta.url));
  const stored = words.map((word) => String.fromCharCode(Buffer.byteLength(word)) + word).join('');
  file.write(stored.toUpperCase(), file.indexOf(stored));
  file.writeUInt32LE(crc32(file.subarray(16)), 12);
  return file;
}

test('a model of one’s own is used, and a file that is no model is refused', async (t) => {
  const { page, button } = await visit(t);
  const { sentences, topics } = explain(news);
  const words = topics[sentences[0].topic];
  const name = words.slice(0, 4).join(', ');
  const firstTopic = () => page.locator('#legend li').first().textContent();
  const picker = page.getByLabel('Load a model');

  await picker.setInputFiles({ name: 'mine.model', mimeType: '', buffer: modelThatShouts(words) });
  await eventually(firstTopic, name.toUpperCase());
  assert.match(await page.locator('#code').innerText(), /fetch\('mine\.model'\)[^]*summarize\(text, \{ model \}\)/);

  await picker.setInputFiles({ name: 'notes.txt', mimeType: '', buffer: Buffer.from(news) });
  await page.getByText(/“notes\.txt” was not loaded: .*not a NextSum model/).waitFor();
  assert.equal(await firstTopic(), name.toUpperCase());

  await button('Use the built-in one').click();
  await eventually(firstTopic, name);
});
