import assert from 'node:assert/strict';
import { test } from 'node:test';
import { summarize, summarizeMany } from 'nextsum';

import { docx, locked, paragraphsAsHtml, printed } from './fixtures.js';
import { eventually, sample, textsOf, visitor } from './visit.js';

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
  const { page, format, sentences } = await visit(t);
  const html = `<!doctype html><title>Trees</title><style>p { color: red }</style>${paragraphsAsHtml(paper)}`;
  for (const [name, text, kind] of /** @type {const} */ ([
    ['guide.md', guide, 'markdown'],
    ['paper.html', html, 'html'],
  ])) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await page.dispatchEvent('main', 'dragover', { dataTransfer });
    await page.getByText('Drop to summarize').dispatchEvent('drop', { dataTransfer });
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

test('several files get one summary, even if one of them is bad', async (t) => {
  const { page, button, openFiles, sentences } = await visit(t);
  await openFiles({ 'news.txt': news, 'bad.pdf': 'no', 'paper.txt': paper });
  assert.deepEqual(await sentences(), textsOf(summarizeMany([news, paper])));
  assert.match(await page.getByRole('alert').innerText(), /bad\.pdf/);
  await button('Close news.txt').click();
  assert.deepEqual(await sentences(), textsOf(summarize(paper)));
});

test('files of different formats are each read in their own, and a sentence leads to its file', async (t) => {
  const { page, editor, summary, count, openFiles, sentences } = await visit(t);
  await count.fill('999');
  await openFiles({ 'news.txt': news, 'guide.md': guide });
  const sentence = 'Burrow stores your files in an encrypted folder called a vault.';
  assert.doesNotMatch((await sentences()).join(), /[*#`|]/);
  await summary.getByRole('button', { name: sentence }).click();
  assert.equal(await editor.inputValue(), guide);
  await eventually(() => page.locator('mark.current').textContent(), sentence.replace('vault', '*vault*'));
});
