// `nextsum/files` in a page and in a worker, on PDFs that Chromium prints.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { docx, japanesePage, pdf } from '../support/documents.js';
import { paragraphs } from '../support/prose.js';
import { serve } from '../support/server.js';

const WORKER = `
  import { readDocument } from '/pkg/files.js';
  onmessage = async ({ data }) => postMessage(await readDocument(data));`;

/** What pdf.js uses and the oldest browsers that we support lack. */
function removeNewFeatures() {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  /** @type {[object, string][]} */
  const features = [
    [globalThis, 'Iterator Float16Array DecompressionStream OffscreenCanvas'],
    [iterator, 'drop every filter find flatMap forEach join map reduce some take toArray'],
    [Promise, 'withResolvers try'],
    [Math, 'sumPrecise'],
    [URL, 'parse canParse'],
    [AbortSignal, 'any'],
    [Object, 'groupBy'],
    [Uint8Array, 'fromBase64'],
    [Uint8Array.prototype, 'toHex toBase64'],
    [Array.prototype, 'findLast findLastIndex toSorted toSpliced toReversed with'],
    [ArrayBuffer.prototype, 'transfer transferToFixedLength'],
    [Map.prototype, 'getOrInsert getOrInsertComputed'],
    [WeakMap.prototype, 'getOrInsert getOrInsertComputed'],
    [Set.prototype, 'intersection union difference'],
  ];
  for (const [owner, names] of features) for (const name of names.split(' ')) Reflect.deleteProperty(owner, name);
  Reflect.deleteProperty(ReadableStream.prototype, Symbol.asyncIterator);
}

/** @param {import('../support/browser.js').BrowserName} name */
export async function testFilesIn(name) {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const server = await serve(undefined, { pages: { '/worker.js': WORKER }, headers });
  const browser = await launchBrowser(name);
  const printer = name === 'chromium' ? browser : await launchBrowser();
  after(() => Promise.all([browser.close(), printer.close(), server.close()]));

  /** @param {string} html */
  async function print(html) {
    const page = await printer.newPage();
    await page.setContent(html);
    const margin = { top: '15mm', bottom: '15mm', left: '1cm', right: '1cm' };
    return page.pdf({ format: 'A5', margin, displayHeaderFooter: true }).finally(() => page.close());
  }

  /** @param {Uint8Array} file @param {'page' | 'old page' | 'worker'} [place] */
  async function read(file, place = 'page') {
    const page = await browser.newPage();
    await page.goto(server.url);
    if (place === 'old page') await page.evaluate(removeNewFeatures);
    const reading = page.evaluate(
      async ({ bytes, place, entry }) => {
        const blob = new Blob([new Uint8Array(bytes)]);
        if (place !== 'worker') return (await import(entry)).readDocument(blob);
        const worker = new Worker('/worker.js', { type: 'module' });
        worker.postMessage(blob);
        return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
      },
      { bytes: [...file], place, entry: '/pkg/files.js' },
    );
    return reading.finally(() => page.close());
  }

  const prose = paragraphs(1200, 1).map((sentences) => sentences.join(' '));
  const article = `<title>Floods | Gazette</title><h1>The flood</h1><main><h2>Causes</h2><p>${prose.join('<p>')}</main>`;
  const expected = ['# The flood', '## Causes', ...prose].join(' ');
  const flattened = (/** @type {string} */ text) => text.replaceAll('-\n', '-').replace(/\s+/g, ' ');

  for (const [layout, css] of Object.entries({
    'one column': '',
    'two justified columns': 'main { columns: 2; text-align: justify; font-size: 11px }',
    'double spacing with indents': 'p { line-height: 2; margin: 0; text-indent: 2em }',
    'positioned paragraphs': 'p:nth-child(3n), h1 { position: relative }',
  })) {
    test(`${name} reads an article printed in ${layout}, word for word`, async () => {
      const { text, title } = await read(await print(`<style>${css}</style>${article}`));
      assert.equal(flattened(text), expected);
      assert.equal(title, 'The flood');
      assert.doesNotMatch(text, /[a-z,]\n\n(?<!(flood|Causes)\n\n)/);
    });
  }

  test(`${name} keeps exponents and links in place, though they are drawn last`, async () => {
    const css =
      'sup { position: relative; top: -.5em; font-size: 75%; vertical-align: baseline } a { position: relative }';
    const html =
      '<p>The <a>old tank</a> holds 10<sup>6</sup> litres of CO<sub>2</sub>.<sup>12</sup> It is full.<p>It leaks.';
    const { text } = await read(await print(`<style>${css}</style>${html}`));
    assert.equal(text, 'The old tank holds 10⁶ litres of CO2. It is full.\n\nIt leaks.');
  });

  test(`${name} parts a table's label from its prose, and a list's items from each other`, async () => {
    const html = `<table><tr><td valign="top" width="110">Background<td>${prose[0]}</table><ul><li>Raise the wall<li>Hire an officer</ul>`;
    const { text } = await read(await print(html));
    assert.equal(text.replaceAll('-\n', '-'), `Background\n\n${prose[0]}\n\nRaise the wall\n\nHire an officer`);
  });

  test(`${name} reads each kind in a worker, and without the newest JavaScript`, async () => {
    const files = [
      await print('<p>The ferry is late.'),
      pdf([japanesePage('船が出ます。')]),
      docx('<w:p><w:r><w:t>The bridge is shut.</w:t></w:r></w:p>'),
      Buffer.from('MIME-Version: 1.0\nContent-Type: text/plain; charset=iso-8859-2\n\n\xa3\xf3d\xbc', 'latin1'),
    ];
    for (const place of /** @type {const} */ (['old page', 'worker'])) {
      const texts = [];
      for (const file of files) texts.push((await read(file, place)).text.trim());
      assert.deepEqual(texts, ['The ferry is late.', '船が出ます。', 'The bridge is shut.', 'Łódź']);
    }
  });
}
