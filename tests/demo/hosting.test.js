// Offline use, new versions, privacy, and the two commands.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { summarize } from 'nextsum';

import { ROOT, TARBALL, filesIn, pageFiles, readerFiles, withOfflineList } from '../../scripts/demo/site.js';
import { japanesePage, pdf } from '../support/documents.js';
import { docx } from './fixtures.js';
import { eventually, partsOf, sample, textsOf, visitor } from './visit.js';

const visit = visitor();

/** @param {import('playwright-core').Page} page */
const readyForOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

/** @param {import('node:test').TestContext} t */
function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'nextsum-demo-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('works offline after one visit, with the readers that were used', async (t) => {
  const { page, server, openSample, openFiles, sentences } = await visit(t);
  const word = { 'note.docx': docx('The ferry is late again today.') };
  await readyForOffline(page);
  await openFiles(word);
  server.close();

  await page.reload();
  assert.deepEqual(await sentences(), textsOf(summarize(sample('news.txt'))));
  await openSample('Paper');
  assert.deepEqual(await sentences(), textsOf(summarize(sample('paper.txt'))));
  await openFiles(word);
  assert.deepEqual(await sentences(), ['The ferry is late again today.']);
});

test('says which files work offline, and keeps every reader when asked', async (t) => {
  const { page, host, server, editor, button, openFiles } = await visit(t);
  const sentence = '今日は港に船が着きました。';
  const files = { 'port.pdf': Buffer.from(pdf([japanesePage(sentence)])) };
  await page.getByText('PDF, Word and mail files need a download first.').waitFor();

  const { readers } = host;
  host.readers = new Map([...readers].filter(([path]) => !path.includes('cmaps')));
  await openFiles(files);
  assert.match(await page.getByRole('alert').innerText(), /needs the Chinese, Japanese and Korean reader/);
  await button('Download the readers').click();
  await page.getByText('The file readers could not be kept.').waitFor();

  host.readers = readers;
  await button('Download the readers').click();
  await page.getByText('This page now works offline, for every kind of file.').waitFor();
  server.close();
  await page.reload();
  await openFiles({ ...files, 'note.docx': docx('The ferry is late again today.') });
  assert.equal((await editor.inputValue()).trim(), sentence);
  assert.ok(await page.getByText('2 files').isVisible());
});

test('shows a new version on the next load, and keeps that one for offline use', async (t) => {
  const { page, host, server, sentences } = await visit(t);
  const cacheNames = () => page.evaluate(() => caches.keys());
  await readyForOffline(page);
  const [old] = await cacheNames();
  const files = (await pageFiles()).set('samples/news.txt', Buffer.from('This is the second version.'));
  host.files = withOfflineList(files, await readerFiles());

  await page.reload();
  assert.deepEqual(await sentences(), ['This is the second version.']);
  await eventually(async () => (await cacheNames()).includes(old), false);
  server.close();
  await page.reload();
  assert.deepEqual(await sentences(), ['This is the second version.']);
});

test('says so when the package does not arrive', async (t) => {
  const { page, host, settled } = await visit(t, { serviceWorkers: 'block' });
  const whole = host.files;
  for (const missing of ['pkg/core.js', 'pkg/worker.js']) {
    host.files = new Map([...whole].filter(([path]) => path !== missing));
    await page.reload();
    await settled();
    assert.match(await page.getByRole('alert').innerText(), /could not be loaded/);
  }
});

test('stores nothing but its own files', async (t) => {
  const { page, host, server, editor, query, settled } = await visit(t);
  await readyForOffline(page);
  await editor.fill('The safe opens with the word zugzwang.');
  await query.fill('zugzwang');
  await query.press('Enter');
  await settled();

  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
  assert.equal(page.url(), server.url);
  const cached = await page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });
  const strangers = cached.filter((url) => !host.files.has(url.slice(server.url.length) || 'index.html'));
  assert.deepEqual(strangers, []);
});

test('markup in a document or a file name stays text', async (t) => {
  const { page, format, openFiles, sentences } = await visit(t);
  const text = 'The tag <img src="x.png" class="planted"> shows a picture on the page.';
  await openFiles({ '<i class="planted">.txt': text, 'other.txt': `Again: ${text}` });
  assert.match((await sentences()).join(), /<img src="x.png"/);
  await page.locator('#candidates', { hasText: '<img' }).waitFor();
  assert.equal(await page.locator('.planted').count(), 0);

  await openFiles({ 'page.html': `<p>${text}</p><p>${text.replace('<', '&lt;')}</p>` });
  assert.equal(await format.inputValue(), 'html');
  assert.equal(await page.locator('.planted').count(), 0);
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  assert.match(policy ?? '', /^default-src 'none'/);
  assert.doesNotMatch(policy?.replace("worker-src 'self' blob:", '') ?? '', /'unsafe-|\*|:/);
});

test('every module of the page is preloaded, so none waits for another', async (t) => {
  const { page } = await visit(t, { serviceWorkers: 'block' });
  const unlisted = await page.evaluate(() => {
    const listed = [...document.querySelectorAll('link, script')].map(
      (tag) => Reflect.get(tag, 'href') ?? Reflect.get(tag, 'src'),
    );
    const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
    return loaded.filter((url) => !listed.includes(url) && !url.startsWith('blob:')).map((url) => url.split('/').pop());
  });
  assert.deepEqual(unlisted, []);
});

test('`build.sh site` writes the files that these tests serve', async (t) => {
  const { host } = await visit(t);
  const folder = scratchFolder(t);
  execFileSync(join(ROOT, 'build.sh'), ['site', folder]);
  const written = await filesIn(folder);
  assert.ok(written.delete(TARBALL));
  assert.deepEqual(written, new Map([...host.files, ...host.readers]));
});

test('`build.sh demo` serves a fresh checkout, with no install', async (t) => {
  const { page } = await visit(t);
  const checkout = scratchFolder(t);
  for (const path of ['build.sh', 'package.json', 'pkg', 'scripts', 'www']) {
    cpSync(join(ROOT, path), join(checkout, path), { recursive: true });
  }
  const env = { ...process.env, PORT: '0' };
  const demo = spawn(join(checkout, 'build.sh'), ['demo'], { env });
  t.after(() => demo.kill());
  const [address = ''] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(demo.stdout, 'data'))) ?? [];

  const other = await page.context().browser()?.newPage();
  assert.ok(other);
  const { sentences, openFiles } = partsOf(other);
  other.setDefaultTimeout(120_000);
  await other.goto(address);
  assert.deepEqual(await sentences(), textsOf(summarize(sample('news.txt'))));
  await openFiles({ 'note.docx': docx('The ferry is late again today.') });
  assert.deepEqual(await sentences(), ['The ferry is late again today.']);
  assert.equal((await fetch(address + TARBALL)).status, 200);
  assert.equal((await fetch(`${address}package.json`)).status, 404);
});
