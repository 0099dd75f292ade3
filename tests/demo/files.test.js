import assert from 'node:assert/strict';
import { test } from 'node:test';
import { summarize, summarizeMany } from 'nextsum';

import { docx, locked, paragraphsAsHtml, printed } from './fixtures.js';
import { asPayloads, eventually, isInView, sample, textsOf, visitor } from './visit.js';

const visit = visitor();
const [news, paper, guide] = ['news.txt', 'paper.txt', 'guide.md'].map(sample);

test('text reads the same however it was saved', async (t) => {
  const { editor, openFiles, button } = await visit(t);
  const windows = `\ufeff${news.replaceAll('\n', '\r\n')}`;
  const utf16 = () => Buffer.from(windows, 'utf16le');
  for (const data of [news, windows, utf16(), utf16().swap16()]) {
    await button('Clear').click();
    await openFiles({ 'NEWS.TXT': data });
    assert.equal(await editor.inputValue(), news);
  }
});

test('a dropped file takes its format from its name', async (t) => {
  const { format, button, drop, sentences } = await visit(t);
  const html = `<!doctype html><title>Trees</title><style>p { color: red }</style>${paragraphsAsHtml(paper)}`;
  for (const [name, text, kind] of /** @type {const} */ ([
    ['guide.md', guide, 'markdown'],
    ['paper.html', html, 'html'],
  ])) {
    await button('Clear').click();
    await drop({ [name]: text });
    await eventually(() => format.inputValue(), kind);
    assert.deepEqual(await sentences(), textsOf(summarize(text, { format: kind })));
  }
});

test('Word and PDF files are read, and each reader is fetched only then', async (t) => {
  const { browser, editor, count, openFiles, sentences, served } = await visit(t);
  const readers = () => [...new Set(served.flatMap((path) => /^pkg\/files\/(\w+)/.exec(path)?.[1] ?? []))];
  assert.deepEqual(readers(), []);

  const letter = `${paper}\nYours faithfully\nInes`;
  await openFiles({ 'paper.docx': docx(letter) });
  assert.equal((await editor.inputValue()).trim(), letter);
  assert.deepEqual(readers(), ['word']);

  await count.fill('999');
  await openFiles({ 'paper.pdf': await printed(browser, paragraphsAsHtml(paper)) });
  assert.doesNotMatch(await editor.inputValue(), /Journal of Shade/);
  assert.deepEqual(await sentences(), textsOf(summarize(paper, { sentences: 999 })));
  assert.deepEqual(readers(), ['word', 'pdf']);
});

test('a file that cannot be read is named with the cause, and what was typed stays', async (t) => {
  const { page, browser, editor, openFiles, sentences } = await visit(t);
  const pdf = await printed(browser, paragraphsAsHtml(news));
  const scan =
    '<canvas></canvas><script>document.querySelector("canvas").getContext("2d").fillRect(9, 9, 90, 9)</script>';
  /** @type {[string, string | Buffer, RegExp][]} */
  const cases = [
    ['scan.pdf', await printed(browser, scan), /scanned/],
    ['secret.pdf', locked(pdf), /password/],
    ['half.pdf', pdf.subarray(0, 900), /damaged/],
    ['half.docx', docx(news).subarray(0, 900), /damaged/],
    ['secret.docx', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /password/],
    ['pictures.docx', docx(''), /no text/],
    ['latin.txt', Buffer.from(news, 'latin1'), /not valid UTF-8/],
    ['photo.png', Buffer.from('89504e470d0a1a0a0000', 'hex'), /picture/],
    ['no-mark.txt', Buffer.from('Dear all', 'utf16le'), /NUL bytes/],
    ['letter.rtf', '{\\rtf1 Dear all}', /RTF/],
    ['nothing.txt', '', /empty/],
    ['huge.txt', 'word '.repeat(800_001), /too long/],
  ];
  await editor.fill('My own words are here.');
  for (const [name, data, cause] of cases) {
    await openFiles({ [name]: data });
    const message = await page.getByRole('alert').innerText();
    assert.ok(message.startsWith(`“${name}”`), message);
    assert.match(message, cause);
    assert.deepEqual(await sentences(), ['My own words are here.']);
  }
});

test('a reader that could not be fetched is tried again', async (t) => {
  const { page, browser, host, editor, openFiles } = await visit(t);
  const files = { 'a.pdf': await printed(browser, paragraphsAsHtml(news)), 'b.docx': docx(paper) };
  const { readers } = host;
  host.readers = new Map();
  await openFiles(files);
  assert.match(await page.getByRole('alert').innerText(), /needs the PDF reader[^]*needs the Word reader/);
  host.readers = readers;
  await openFiles(files);
  assert.ok(await page.getByText('2 files').isVisible());
  assert.match(await editor.inputValue(), /Saltmere/);
});

test('several files get one summary, and each bad one is named', async (t) => {
  const { page, button, openFiles, sentences } = await visit(t);
  await openFiles({ 'news.txt': news, 'bad.pdf': 'no', 'deep.html': '<div>'.repeat(20_000), 'paper.txt': paper });
  assert.deepEqual(await sentences(), textsOf(summarizeMany([news, paper])));
  assert.match(
    (await page.getByRole('alert').allInnerTexts()).join(),
    /“bad\.pdf”[^]*“deep\.html” is left out: .*nesting/,
  );
  await button('Close news.txt').click();
  assert.deepEqual(await sentences(), textsOf(summarize(paper)));
});

test('files of different formats are each read in their own, and a sentence leads to its file', async (t) => {
  const { page, editor, summary, count, openFiles, sentences } = await visit(t);
  await openFiles({ 'news.txt': news, 'guide.md': guide });
  assert.deepEqual(await sentences(), textsOf(summarizeMany([news, { text: guide, format: 'markdown' }])));
  await count.fill('999');
  const sentence = 'Burrow stores your files in an encrypted folder called a vault.';
  assert.doesNotMatch((await sentences()).join(), /[*#`|]/);
  await summary.getByRole('button', { name: sentence }).click();
  assert.equal(await editor.inputValue(), guide);
  await eventually(() => page.locator('mark.current').textContent(), sentence.replace('vault', '*vault*'));
});

test('reports in mixed formats give the summary that the same words give as text', async (t) => {
  const { openFiles, sentences } = await visit(t);
  const paragraphs = news.trim().split('\n\n').slice(1);
  const [a, b, c] = [0, 4, 8].map((at) => paragraphs.slice(at, at + 4).join('\n\n'));
  await openFiles({ 'a.md': a, 'b.html': paragraphsAsHtml(b), 'c.docx': docx(c) });
  assert.deepEqual(await sentences(), textsOf(summarizeMany([a, b, c])));
});

test('a second drop adds a file, unless it lands on “start afresh”', async (t) => {
  const { page, drop, openFiles, sentences } = await visit(t);
  await drop({ 'paper.txt': paper });
  assert.deepEqual(await sentences(), textsOf(summarize(paper)));
  await drop({ 'news.txt': news, 'paper.txt': paper });
  assert.deepEqual(await sentences(), textsOf(summarizeMany([paper, news])));
  await openFiles({ 'guide.md': guide }, 'Add files');
  assert.ok(await page.getByText('3 files').isVisible());
  await drop({ 'other.txt': news }, '#drop-afresh');
  assert.deepEqual(await sentences(), textsOf(summarize(news)));
});

test('a slow PDF can be cancelled, and never lands on later typing', async (t) => {
  const { page, browser, host, editor, button, openFiles } = await visit(t, { serviceWorkers: 'block' });
  const slow = asPayloads({ 'slow.pdf': await printed(browser, paragraphsAsHtml(paper)) });
  host.readers = new Map(host.readers).set('pkg/files/pdf.js', new Promise(() => {}));
  const reading = page.getByText('Reading slow.pdf…');
  const readers = async () => page.workers().filter((worker) => worker.url().includes('files')).length;

  for (const interrupt of [() => button('Cancel').click(), () => editor.fill('My own words are here.')]) {
    await page.getByLabel('Open files').setInputFiles(slow);
    await reading.waitFor();
    await eventually(readers, 1);
    await interrupt();
    assert.ok(await reading.isHidden());
    await eventually(readers, 0);
  }
  assert.match(await page.getByRole('alert').innerText(), /“slow\.pdf” was not opened/);
  assert.equal(await editor.inputValue(), 'My own words are here.');
  await openFiles({ 'next.txt': news });
  assert.equal(await editor.inputValue(), news);
});

test('an error is in sight however far the page is scrolled', async (t) => {
  const { page, openFiles } = await visit(t);
  await page.locator('#stepper').waitFor();
  await page.locator('#developers').evaluate((section) => section.scrollIntoView());
  await openFiles({ 'bad.pdf': 'no' });
  assert.ok(await page.evaluate(() => scrollY > innerHeight));
  assert.ok(await isInView(page.getByRole('alert')));
});

test('a PDF is read in a browser without Promise.withResolvers', async (t) => {
  const { browser, host, editor, openFiles } = await visit(t, { serviceWorkers: 'block' });
  const path = 'js/files/worker.js';
  host.files = new Map(host.files).set(path, Buffer.from(`delete Promise.withResolvers;\n${host.files.get(path)}`));
  await openFiles({ 'paper.pdf': await printed(browser, paragraphsAsHtml(paper)) });
  assert.match(await editor.inputValue(), /412 households/);
});
