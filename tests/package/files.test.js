// What `readDocument` takes a file for, and the formats that are text or MIME.

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { readDocument } from 'nextsum/files';
import { docx, japanesePage, pdf, textPage, zip } from '../support/documents.js';
import { ROOT } from '../support/server.js';
import { runScript } from '../support/shell.js';

const FERRY = 'The ferry is late again today.';
const latin1 = (/** @type {string} */ text) => Buffer.from(text, 'latin1');
const hex = (/** @type {string} */ digits) => Buffer.from(digits, 'hex');
/** @param {string | Uint8Array} content @param {string} [name] */
const read = (content, name) => readDocument(Buffer.from(content), name);

test('bytes may come in any container, and are left as they were', async () => {
  const bytes = new Uint8Array(pdf([textPage([FERRY])]));
  const padded = new Uint8Array([1, 2, ...bytes, 3]);
  for (const input of [bytes, bytes.buffer, Buffer.from(bytes), padded.subarray(2, -1), new Blob([bytes]), bytes]) {
    assert.deepEqual(await readDocument(input), { text: FERRY, format: 'text' });
  }
  assert.equal((await readDocument(new File([FERRY], 'notes.MD'))).format, 'markdown');
  assert.equal((await createRequire(import.meta.url)('nextsum/files').readDocument(bytes)).text, FERRY);
});

test('wrong arguments are named', async () => {
  const call = (/** @type {unknown[]} */ ...args) => Reflect.apply(readDocument, undefined, args);
  await assert.rejects(call('report.pdf'), { name: 'TypeError', message: /bytes must be/ });
  await assert.rejects(call(hex('41'), 7), { name: 'TypeError', message: /name must be/ });
  await assert.rejects(call(hex('41'), 'a', { abort: true }), { name: 'TypeError', message: /unknown option/ });
  await assert.rejects(call(new Uint8Array(250_000_001)), { name: 'RangeError', message: /250 MB/ });
  await assert.rejects(call(Buffer.alloc(16_000_001, 'a ')), { name: 'RangeError', message: /16 million/ });
});

test('content says what a file is, and the name settles the rest', async () => {
  /** @type {[string, string | undefined, string][]} */
  const cases = [
    [FERRY, undefined, 'text'],
    ['', 'empty.txt', 'text'],
    [`${FERRY.repeat(9)}\0`, undefined, 'text'],
    [FERRY, 'a.markdown', 'markdown'],
    [`# Ferries\n\n${FERRY}`, 'README', 'markdown'],
    [`---\ntitle: Ferries\n---\n${FERRY}`, undefined, 'markdown'],
    [`# Ferries\n\n${FERRY}`, 'a.txt', 'text'],
    [`<p>${FERRY}</p>`, undefined, 'html'],
    [`<!-- saved -->\n<!DOCTYPE html><p>${FERRY}`, 'letter.doc', 'html'],
    [`<div align="center">\n\n# Ferries\n\n${FERRY}`, undefined, 'markdown'],
    [`Each file starts with\n%PDF-1.7\nand so on.`, 'a.txt', 'text'],
    [`From: Ines\nSubject: Ferry\n\n${FERRY}`, undefined, 'text'],
    [`Received: 3 May\nAccepted: 9 June\n${FERRY}`, undefined, 'text'],
    [`WEBVTT\n\n00:01.000 --> 00:04.000\n<v Ines>${FERRY}`, undefined, 'text'],
  ];
  for (const [text, name, format] of cases) assert.deepEqual(await read(text, name), { text, format });
  assert.equal((await read(pdf([textPage([FERRY])]), 'a.txt')).text, FERRY);
  assert.equal((await read(Buffer.concat([latin1('\r\n'), pdf([textPage([FERRY])])]), 'a.pdf')).text, FERRY);
  assert.equal((await read(docx(`<w:p><w:r><w:t>${FERRY}</w:t></w:r></w:p>`), 'a.pdf')).text, FERRY);
});

test('a page is read in the character set that it declares', async () => {
  const cases = [
    ['<meta charset="windows-1252">', '9363e99480', '“cé”€'],
    ['<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=ISO-8859-1">', '92e9', '’é'],
    ['<meta charset=Shift_JIS>', '93fa967b', '日本'],
    ["<meta charset='gb2312'>", 'd6d0cec4', '中文'],
    ['<meta charset=euc-kr>', 'c7d1b1db', '한글'],
    ['<meta charset=koi8-r>', 'c4c1', 'да'],
    ['<!-- <meta charset=koi8-r> -->', 'c3a9', 'é'],
  ];
  for (const [head, bytes, text] of cases) {
    assert.equal((await read(Buffer.concat([latin1(head), hex(bytes)]), 'a.html')).text, head + text);
  }
  const marked = '<meta charset="windows-1252">é';
  for (const encoding of /** @type {const} */ (['utf8', 'utf16le'])) {
    assert.equal((await read(Buffer.from(`\uFEFF${marked}`, encoding))).text, marked);
  }
});

const MHTML = [
  'From: <Saved by Blink>',
  'MIME-Version: 1.0',
  'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="part"',
  '',
  '--part',
  'Content-Type: text/html',
  'Content-Transfer-Encoding: quoted-printable',
  '',
  '<meta charset=3D"windows-1252"><p>The harbour=92s caf=E9 is o=',
  'pen.</p>',
  '--part',
  'Content-Type: text/html',
  '',
  '<p>An advertisement in a frame.</p>',
  '--part--',
].join('\r\n');

test('MHTML gives its page, in its character set and without its frames', async () => {
  const { text, format } = await read(MHTML);
  assert.deepEqual([text.trim(), format], ['<meta charset="windows-1252"><p>The harbour’s café is open.</p>', 'html']);
});

/** @param {string[]} parts Each with its headers. */
const mail = (...parts) =>
  [
    'Received: from example.org',
    'From: =?utf-8?q?In=C3=A9s?= <ines@example.org>',
    'Date: Mon, 4 Jan 2027 09:00:00 +0100',
    'Subject: =?utf-8?b?Q2Fmw6k=?=\r\n hours',
    'Content-Type: multipart/alternative; boundary=part\r\n',
    ...parts.map((part) => `--part\r\n${part}`),
    '--part--',
  ].join('\r\n');
const HTML_PART = `Content-Type: text/html\r\n\r\n<p>${`${FERRY} `.repeat(9)}</p>`;

test('mail gives who, when and what about, and then its body', async () => {
  const body = latin1('The harbour\x92s caf\xe9 is open.').toString('base64');
  const plain = `Content-Type: text/plain; charset=windows-1252\r\nContent-Transfer-Encoding: base64\r\n\r\n${body}`;
  const { text, ...rest } = await read(mail(plain, HTML_PART));
  assert.equal(
    text.trim(),
    'From: Inés <ines@example.org>\nDate: Mon, 4 Jan 2027 09:00:00 +0100\nSubject: Café hours\n\nThe harbour’s café is open.',
  );
  assert.deepEqual(rest, { format: 'text', title: 'Café hours' });
});

test('mail whose words are only in its HTML gives that', async () => {
  for (const parts of [[HTML_PART], ['Content-Type: text/plain\r\n\r\nOpen this message in a browser.', HTML_PART]]) {
    const { text, format, title } = await read(mail(...parts));
    assert.deepEqual([text.includes(FERRY), format, title], [true, 'html', 'Café hours']);
  }
});

test('what cannot be read is refused by its real cause, whatever its name', async () => {
  const compound = (/** @type {string} */ name) => Buffer.concat([hex('d0cf11e0'), Buffer.from(name, 'utf16le')]);
  const script = '<script src="app.js"></script>';
  /** @type {[string | Buffer, RegExp][]} */
  const cases = [
    [hex('89504e470d0a1a0a'), /picture.*OCR/],
    [hex('ffd8ffe00010'), /picture/],
    [latin1('RIFF\x01\0\0\0WEBPVP8'), /picture/],
    [latin1('\0\0\0\x18ftypheic'), /picture/],
    ['<?xml version="1.0"?>\n<svg xmlns="urn:svg"></svg>', /picture/],
    [latin1('\0\0\0\x18ftypmp42'), /sound or video/],
    ['{\\rtf1 Dear all}', /RTF.*save it as/],
    [zip({ 'xl/workbook.xml': '' }), /spreadsheet/],
    [zip({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }), /spreadsheet/],
    [compound('Workbook'), /spreadsheet/],
    [compound('WordDocument'), /old format/],
    [compound('EncryptedPackage'), /password/],
    [zip({ 'ppt/presentation.xml': '' }), /slide deck/],
    [zip({ mimetype: 'application/vnd.oasis.opendocument.text' }), /OpenDocument/],
    [zip({ mimetype: 'application/epub+zip' }), /EPUB/],
    [zip({ 'notes.txt': FERRY }), /archive/],
    [hex('1f8b0800'), /archive/],
    [`<!doctype html><title>My app.</title><noscript>Turn it on.</noscript><div id=root></div>${script}`, /scripts/],
    [`<html><nav>Home News</nav><p>Loading...</p>${script}`, /scripts/],
    [`<html><p>Please enable JavaScript to go on.</p>${script}`, /scripts/],
    [mail('Content-Type: application/pdf\r\n\r\n%PDF-1.4\r\n'), /attachment/],
    [latin1('The café is open.'), /not valid UTF-8/],
    [Buffer.from(FERRY, 'utf16le'), /NUL bytes/],
  ];
  for (const [content, cause] of cases) {
    for (const name of [undefined, 'report.pdf']) await assert.rejects(read(content, name), cause);
  }
  await assert.rejects(read('name,age\nInes,41\n', 'people.csv'), /spreadsheet/);
  await assert.rejects(read('Not found', 'report.pdf'), /damaged/);
  assert.equal((await read(`<html><p>${FERRY}</p>${script}`)).format, 'html');
});

test('the main entry holds none of it, and this entry holds no reader until one is needed', () => {
  /** @param {string} contents */
  const firstLoad = (contents) => {
    const settings = { bundle: true, splitting: true, outdir: 'unused', write: /** @type {const} */ (false) };
    const { outputFiles, warnings } = buildSync({ stdin: { contents, resolveDir: ROOT }, format: 'esm', ...settings });
    assert.deepEqual(warnings, []);
    return outputFiles.find(({ path }) => path.endsWith('stdin.js'))?.text ?? '';
  };
  assert.doesNotMatch(firstLoad("export * from 'nextsum';"), /readDocument|import\(/);
  const { length } = firstLoad("export * from 'nextsum/files';");
  assert.ok(length > 1000 && length < 20_000, `${length}`);
});

test('reading a PDF prints nothing, leaves no pdf.js or JSON of its own among the globals, and lets Node exit', () => {
  const script = `
    import { readDocument } from 'nextsum/files';
    console.warn = console.error = console.log;
    const before = [JSON.parse, JSON.stringify, Array.prototype.push];
    const { text } = await readDocument(Buffer.from('${pdf([japanesePage('船が出ます。')]).toString('base64')}', 'base64'));
    const after = [JSON.parse, JSON.stringify, Array.prototype.push];
    console.log(text, before.every((value, at) => value === after[at]), Object.keys(globalThis).filter((name) => /pdf/i.test(name)));`;
  assert.equal(runScript(script), '船が出ます。 true []');
});
