import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, explainMany, outline } from 'nextsum';

import { because } from '../../www/js/views/reasons.js';
import { PHONE, eventually, isInView, sample, visitor } from './visit.js';

const visit = visitor();
const [news, paper] = ['news.txt', 'paper.txt'].map(sample);

test('"What comes next?" steps through the choices that the model made, each with its reason', async (t) => {
  const { page, button } = await visit(t, PHONE);
  const { steps, sentences } = explain(news);
  const rows = page.getByRole('list', { name: 'Chance of coming next' }).getByRole('listitem');
  /** @param {import('playwright-core').Locator} row */
  const lengthDrawn = (row) =>
    row.locator('.bar').evaluate((bar) => bar.clientWidth / (bar.parentElement?.clientWidth ?? NaN));

  await button('Next step').evaluate((button) => button.scrollIntoView());
  for (const [at, step] of steps.entries()) {
    const { chosen, candidates, end } = step;
    await page.getByRole('heading', { name: `Step ${at + 1} of ${steps.length}` }).waitFor();
    const leader = Math.max(end, candidates[0]?.probability ?? 0);
    const winner = chosen === 'end' ? 'End' : `Sentence ${chosen + 1}`;
    assert.ok((await page.locator('#step-story').innerText()).startsWith(`${winner} wins, because ${because(step)}.`));
    assert.ok(await isInView(rows.first()), 'the winner is in view');
    const endRow = chosen === 'end' ? rows.first() : rows.last();
    assert.match(await endRow.innerText(), /^End/);
    assert.ok(Math.abs((await lengthDrawn(endRow)) - end / leader) < 0.02);
    const said = await page.getByRole('list', { name: 'Said so far' }).innerText();
    for (const step of steps.slice(0, at + 1)) {
      assert.ok(said.includes(step.chosen === 'end' ? 'End' : sentences[step.chosen].text));
    }
    if (chosen !== 'end') {
      assert.ok((await rows.first().innerText()).includes(sentences[chosen].text));
      const share = candidates.find(({ index }) => index === chosen)?.probability ?? NaN;
      assert.ok(Math.abs((await lengthDrawn(rows.first())) - share / leader) < 0.02);
      assert.equal(await rows.first().locator('b').innerText(), `${Math.round(share * 100)}%`);
    }
    await page.getByRole('button', { name: /Next step|Start again/ }).press('Enter');
  }
  await page.getByRole('heading', { name: 'Step 1 of' }).waitFor();
  assert.ok(await button('Back').isDisabled());
});

test('a reason is worded for a sentence or for End, and an unknown one still gives a line', () => {
  /** @type {(chosen: number | 'end', weights: Record<string, number>) => string} */
  const told = (chosen, weights) => {
    const reasons = Object.entries(weights).map(([name, weight]) => ({ name, weight }));
    return because({ chosen, reasons, end: 0, candidates: [] });
  };
  assert.equal(told(0, { needed: 2, point: 0.1 }), 'a later sentence needs it');
  assert.equal(told(0, { point: 2, title: 1.5 }), 'it states the point, and it shares the title’s words');
  assert.equal(told(3, { novelty: 1 }), 'the runner-up repeats what is already said');
  assert.equal(told('end', { novelty: 1 }), 'what is left repeats what is already said');
  assert.equal(told(0, { rhyme: 2, metre: 2 }), 'the model rates it highest');
  assert.equal(told('end', {}), 'no sentence would add enough');
});

test('with a query, the answer, the sentence that it leans on and End each have their own reason', async (t) => {
  const { page, count, query, button } = await visit(t);
  await count.fill('2');
  await query.fill('redshank');
  const story = page.locator('#step-story');
  await story.filter({ hasText: 'Sentence 16 wins, because it answers the query' }).waitFor();
  await button('Next step').click();
  assert.match(await story.innerText(), /^Sentence 15 wins, because a later sentence needs it/);

  await count.fill('');
  await page.getByRole('heading', { name: 'Step 1 of' }).waitFor();
  for (let left = explain(news, { query: 'redshank' }).steps.length; left > 1; left -= 1)
    await button('Next step').click();
  assert.match(await story.innerText(), /^End wins, because what is left does not answer the query/);
});

test('with several files, the steps lead to the summary on screen', async (t) => {
  const { page, button, openFiles, sentences } = await visit(t);
  await openFiles({ 'news.txt': news, 'paper.txt': paper });
  const legend = page.getByRole('list', { name: 'Parts of the document' }).getByRole('button');
  await eventually(() => legend.allTextContents(), ['news.txt', 'paper.txt']);
  for (let left = explainMany([news, paper]).steps.length; left > 1; left -= 1) await button('Next step').click();
  const said = await page.locator('#so-far .quoted').allTextContents();
  assert.deepEqual(said.sort(), (await sentences()).sort());
});

test('the strip is the document’s outline, and leads to the sentence under the finger', async (t) => {
  const { page, openSample } = await visit(t, { ...PHONE, hasTouch: true });
  const legend = page.getByRole('list', { name: 'Parts of the document' }).getByRole('button');
  const headingsOf = (/** @type {string} */ text) => outline(text).map(({ heading }) => heading);
  await eventually(() => legend.allTextContents(), headingsOf(news));
  for (const name of headingsOf(news)) assert.ok(news.toLowerCase().includes(name.toLowerCase()), name);

  await openSample('Paper');
  await eventually(() => legend.allTextContents(), headingsOf(paper));
  const { sentences } = explain(paper);
  const mark = page.locator('mark.current');
  /** @param {string} text */
  async function arrivedAt(text) {
    await eventually(() => mark.allTextContents(), [text]);
    await eventually(() => isInView(mark), true);
  }

  const bands = page.locator('#bands');
  const width = (await bands.boundingBox())?.width ?? NaN;
  for (const index of [1, sentences.length >> 1, sentences.length - 2]) {
    await bands.tap({ position: { x: ((index + 0.5) / sentences.length) * width, y: 10 } });
    await arrivedAt(sentences[index].text);
  }
  await legend.filter({ hasText: 'Methods' }).tap();
  await arrivedAt('2 Methods');

  const slider = page.getByRole('slider');
  const last = sentences[sentences.length - 1].text;
  await slider.press('End');
  assert.ok((await slider.getAttribute('aria-valuetext'))?.endsWith(last));
  await slider.press('Enter');
  await arrivedAt(last);
});
