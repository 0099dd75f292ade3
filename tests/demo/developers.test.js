// "Put it in your own app": the command and the code as they are copied, and a model of one's own.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { describe, loadModel, outline, summarize, summarizeMany } from 'nextsum';

import { TARBALL, tarball } from '../../scripts/demo/site.js';
import { run, scratchFolder, writeFiles } from '../support/shell.js';
import { OWN_MODEL, docx } from './fixtures.js';
import { WITH_CLIPBOARD, asPayloads, eventually, sample, textsOf, visitor } from './visit.js';

const visit = visitor();
const [news, paper, guide] = ['news.txt', 'paper.txt', 'guide.md'].map(sample);
const model = loadModel(OWN_MODEL);

test('the copied command installs the package, and the copied code prints the summary on show', async (t) => {
  const { page, host, count, query, clipboard, openSample, openFiles, settled } = await visit(t, WITH_CLIPBOARD);
  const files = { 'paper.docx': docx(paper), 'guide.md': guide };
  const cwd = scratchFolder({ 'package.json': '{}', 'news.txt': news, 'mine.model': OWN_MODEL, ...files });
  /** @param {string} part */
  async function copied(part) {
    await settled();
    await page.click(`#copy-${part}`);
    await eventually(clipboard, await page.locator(`#${part}`).textContent());
    return clipboard();
  }
  /** @param {string} expected */
  async function check(expected, prelude = '') {
    writeFiles(cwd, { 'snippet.mjs': prelude + (await copied('code')) });
    assert.equal(run(process.execPath, ['snippet.mjs'], { cwd }), `${expected}\n`);
  }

  host.files = new Map(host.files).set(TARBALL, await tarball());
  const [npm, ...args] = (await copied('install')).split(' ');
  await promisify(execFile)(npm, [...args, '--no-audit', '--no-fund', '--cache', 'cache'], { cwd });
  await check(summarize(news).text);

  await openSample('Guide');
  await page.getByLabel('Outline').check();
  const sections = outline(guide, { format: 'markdown' });
  await check(sections.map(({ heading, summary }) => `${heading}\n${summary.text}`).join('\n'));

  const question = `the "passphrase" isn't \\ safe`;
  await page.getByLabel('One line').check();
  await query.fill(question);
  await check(describe(guide, { format: 'markdown', query: question }).text);

  await query.fill('');
  await page.getByLabel('Key points').check();
  await count.fill('3');
  await page.getByLabel('Load a model').setInputFiles(asPayloads({ 'mine.model': OWN_MODEL }));
  await page.getByText('Using “mine.model”.').waitFor();
  await check(summarize(guide, { format: 'markdown', sentences: 3, model }).text);

  await openFiles(files);
  const together = summarizeMany([paper, { text: guide, format: 'markdown' }], { sentences: 3, model }).text;
  await check(together);

  await page.getByLabel('Runtime').selectOption('browser');
  assert.doesNotMatch(await copied('code'), /node:/);
  const fetchFromFolder =
    "import fs from 'node:fs';\nconst fetch = async (name) => new Response(fs.readFileSync(name));\n";
  await check(together, fetchFromFolder);
});

test('a model dropped on its button is used, and after a refusal the page says which is', async (t) => {
  const { page, editor, count, button, drop, sentences } = await visit(t);
  const [builtIn, own] = [undefined, model].map((model) => textsOf(summarize(news, { sentences: 8, model })));
  assert.notDeepEqual(own, builtIn);
  await count.fill('8');
  await page.locator('#stepper').waitFor();
  const dropOnButton = async (/** @type {Record<string, string | Buffer>} */ files) => {
    await page.locator('#model-zone').scrollIntoViewIfNeeded();
    await drop(files, '#model-zone label');
  };

  await dropOnButton({ 'notes.txt': paper });
  await page.getByText(/“notes\.txt” was not loaded: .*not a NextSum model.* Still using the built-in model/).waitFor();
  await dropOnButton({ 'mine.model': OWN_MODEL });
  await eventually(sentences, own);
  assert.equal(await editor.inputValue(), news);

  await page.getByLabel('Load a model').setInputFiles(asPayloads({ 'notes.txt': paper }));
  await page.getByText('Still using “mine.model”.').waitFor();
  assert.deepEqual(await sentences(), own);
  await button('Use the built-in one').click();
  await eventually(sentences, builtIn);
});
