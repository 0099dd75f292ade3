import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text as readAll } from 'node:stream/consumers';
import { test } from 'node:test';
import { describe, explain, explainMany, keywords, outline, summarize, summarizeMany } from 'nextsum';
import { docx, pdf, scannedPage, textPage } from '../support/documents.js';
import { prose, toHtml, toMarkdown } from '../support/prose.js';
import { ROOT } from '../support/server.js';
import { scratchFolder } from '../support/shell.js';

const CLI = `${ROOT}/pkg/cli.cjs`;
// Long enough to be read in several chunks, some of which end inside a character.
const text = prose(30_000).replaceAll(' the ', ' 🌳 ');
const other = prose(300, 2);
const utf16 = Buffer.from(`\uFEFF${text}`, 'utf16le');
const cwd = scratchFolder({
  'a.txt': text,
  'b.txt': other,
  'empty.txt': '',
  'post.MD': toMarkdown(other),
  'page.html': toHtml(other),
  'marked.txt': `\uFEFF${text}`,
  'little.txt': utf16,
  'big.txt': Buffer.from(utf16).swap16(),
  'latin.txt': Buffer.from('The café is open.', 'latin1'),
  'picture.png': Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
  'report.pdf': pdf([textPage(['The ferry is late again today.']), scannedPage()], 'Harbour notes'),
  'report.docx': docx('<w:p><w:r><w:t>The bridge is shut for repairs.</w:t></w:r></w:p>'),
  'folder/inner.txt': other,
  'many.jsonl': `${JSON.stringify(other)}\n`.repeat(3000),
});

/** @param {string[]} args @param {string | Uint8Array} [input] */
function nextsum(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd, input, encoding: 'utf8' });
  return { status, stdout, stderr };
}

/** @param {string} output */
const parseLines = (output) => JSON.parse(`[${output.trim().replaceAll('\n', ',')}]`);

/** @param {string[]} args @param {string | Uint8Array} [input] */
const json = (args, input) => parseLines(nextsum(['--json', ...args], input).stdout);

test('prints the summary of a file or of standard input', () => {
  const expected = { status: 0, stdout: `${summarize(other).text}\n`, stderr: '' };
  assert.deepEqual(nextsum(['b.txt']), expected);
  assert.deepEqual(nextsum([], other), expected);
  assert.deepEqual(nextsum(['-']), { status: 0, stdout: '', stderr: '' });
  assert.deepEqual(nextsum(['empty.txt']), {
    status: 0,
    stdout: '',
    stderr: 'nextsum: empty.txt: the file is empty\n',
  });
});

test('every option reaches the library', () => {
  /** @type {[string, import('nextsum').Options][]} */
  const cases = [
    ['--length long', { length: 'long' }],
    ['-n 2 -q bridge', { sentences: 2, query: 'bridge' }],
    ['--ratio 0.5 --title Bridges', { ratio: 0.5, title: 'Bridges' }],
    ['--max-words 4', { maxWords: 4 }],
    ['--max-chars=50 --format lines', { maxChars: 50, format: 'lines' }],
  ];
  for (const [flags, options] of cases) assert.deepEqual(json(flags.split(' '), other), [summarize(other, options)]);
  assert.deepEqual(json(['--explain', '--model', `${ROOT}/models/nextsum.model`, 'b.txt']), [explain(other)]);
  assert.deepEqual(json(['--many', 'b.txt', 'a.txt']), [summarizeMany([other, text])]);
});

test('every function has a flag, in plain text, JSON and batches', () => {
  const [sections, phrases] = [outline(toMarkdown(other), { format: 'markdown' }), keywords(other, { count: 3 })];
  assert.equal(nextsum(['--describe', 'b.txt']).stdout, `${describe(other).text}\n`);
  assert.equal(nextsum(['--keywords', '--count=3', 'b.txt']).stdout, phrases.map(({ text }) => `${text}\n`).join(''));
  assert.ok(nextsum(['--outline', 'post.MD']).stdout.startsWith(`# Part 1\n${sections[0].summary.text}\n`));
  assert.deepEqual(json(['--outline', 'post.MD']), [{ sections }]);
  assert.deepEqual(json(['--many', '--explain', 'b.txt', '-'], 'It rained.'), [explainMany([other, 'It rained.'])]);
  assert.deepEqual(json(['--jsonl', '--keywords', '--count=3'], JSON.stringify({ id: 7, text: other, title: null })), [
    { id: 7, keywords: phrases },
  ]);
  assert.equal(json(['--jsonl'], JSON.stringify({ text: other, title: 'Bridges' }))[0].title, 'Bridges');
});

test('speakers get a line each, and chapters their times', () => {
  const cues = [
    '01:04:05.000 --> 01:04:08.000\n<v Ana>The ferry is late again today.',
    '01:04:09.000 --> 01:04:12.000\n<v Bo>We should take the bridge instead.',
  ];
  const input = ['WEBVTT', ...cues].join('\n\n');
  assert.equal(
    nextsum(['-n2'], input).stdout,
    'Ana: The ferry is late again today.\nBo: We should take the bridge instead.\n',
  );
  assert.match(nextsum(['--outline'], input).stdout, /^# 1:04:05 \w/);
});

test('the format follows the extension unless it is given', () => {
  assert.deepEqual(json(['post.MD', 'page.html']), [
    { file: 'post.MD', ...summarize(toMarkdown(other), { format: 'markdown' }) },
    { file: 'page.html', ...summarize(toHtml(other), { format: 'html' }) },
  ]);
  assert.deepEqual(json(['-f', 'text', 'page.html']), [summarize(toHtml(other))]);
});

test('PDF and Word files are read, alone, piped or with other formats, and scanned pages are reported', () => {
  const [ferry, bridge] = ['The ferry is late again today.', 'The bridge is shut for repairs.'];
  assert.deepEqual(nextsum(['report.pdf']), {
    status: 0,
    stdout: `${ferry}\n`,
    stderr: 'nextsum: report.pdf: scanned pages were left out, since they need text recognition (OCR): 2\n',
  });
  assert.deepEqual(json(['report.pdf']), [summarize(ferry, { title: 'Harbour notes' })]);
  assert.deepEqual(json([], readFileSync(`${cwd}/report.docx`)), [summarize(bridge)]);
  assert.deepEqual(json(['--many', 'report.docx', 'page.html']), [
    summarizeMany([bridge, { text: toHtml(other), format: 'html' }]),
  ]);
});

test('UTF-8 and UTF-16 with a byte-order mark read the same', () => {
  for (const file of ['a.txt', 'marked.txt', 'little.txt', 'big.txt'])
    assert.deepEqual(json([file]), [summarize(text)]);
  assert.deepEqual(json([], utf16), [summarize(text)]);
});

test('a bad file gets its cause and status 1, and the other files still run', () => {
  assert.deepEqual(nextsum(['missing.txt', 'picture.png', 'latin.txt', 'folder', 'b.txt']), {
    status: 1,
    stdout: `==> b.txt <==\n${summarize(other).text}\n`,
    stderr: `nextsum: missing.txt: no such file or directory
nextsum: picture.png: the file is a picture, with no text to read: run it through text recognition (OCR) first
nextsum: latin.txt: the text is not valid UTF-8: save it as UTF-8
nextsum: folder: it is a directory
`,
  });
});

test('a wrong option gets status 2', () => {
  /** @type {[string, RegExp][]} */
  const cases = [
    ['--fast', /Unknown option '--fast'/],
    ['--max-words 0x10', /--max-words must be a whole number/],
    ['--ratio 20%', /--ratio must be a number above 0 and up to 1/],
    ['--describe --outline', /--describe does not go with --outline/],
    ['--many --keywords', /--many does not go with --keywords/],
    ['--keywords -n 3', /use --count/],
    ['--count 3', /only with --keywords/],
    ['--length medium', /length must be one of/],
    ['--model b.txt', /b\.txt: these bytes are not a NextSum model/],
  ];
  for (const [flags, message] of cases) {
    const { status, stdout, stderr } = nextsum([...flags.split(' '), 'b.txt']);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

test('a batch gets a line for each record, bad ones included', () => {
  const lines = [
    JSON.stringify({ id: 'a', text }),
    '',
    '{broken',
    '{"id":7}',
    '{"id":12345678901234567890}',
    '"Hi there."',
  ];
  const { status, stdout, stderr } = nextsum(['--jsonl'], lines.join('\r\n'));
  const [first, broken, textless, bigId, last] = parseLines(stdout);
  assert.deepEqual([first, last], [{ id: 'a', ...summarize(text) }, summarize('Hi there.')]);
  assert.match(broken.error, /each line must be JSON/);
  assert.deepEqual(textless, { id: 7, error: 'text must be a string, not undefined' });
  assert.match(bigId.error, /write it as a string/);
  assert.deepEqual([status, stderr.match(/(?<=standard input: )line \d/g)], [1, ['line 3', 'line 4', 'line 5']]);
});

test('a bad byte in a batch costs its own row, and is given with its line', () => {
  const row = (/** @type {number} */ id) => `${JSON.stringify({ id, text: `The café is open on day ${id}.` })}\n`;
  const input = Buffer.concat([Buffer.from(row(1)), Buffer.from(row(2), 'latin1'), Buffer.from(`\0\n${row(4)}`)]);
  const { status, stdout, stderr } = nextsum(['--jsonl'], input);
  const results = parseLines(stdout).map((/** @type {{ text?: string }} */ { text }) => text);
  assert.deepEqual(results, ['The café is open on day 1.', undefined, undefined, 'The café is open on day 4.']);
  assert.equal(status, 1);
  assert.match(stderr, /line 2: .*not valid UTF-8.*\n.*line 3: .*NUL/);
});

test('a batch reads the same in UTF-16, where a character may hold the byte of a line feed', () => {
  const texts = ['上の橋は閉鎖中です。', text, 'Last one.'];
  const little = Buffer.from(`\uFEFF${texts.map((text) => JSON.stringify(text)).join('\r\n')}`, 'utf16le');
  const expected = texts.map((text) => summarize(text));
  for (const input of [little, Buffer.from(little).swap16()]) assert.deepEqual(json(['--jsonl'], input), expected);
});

test('a batch reads the same with any line ending', () => {
  const lines = ['First one.', 'Second\u2028one.'];
  const expected = lines.map((line) => summarize(line));
  for (const ending of ['\n', '\r\n', '\r']) {
    assert.deepEqual(json(['--jsonl'], lines.map((line) => JSON.stringify(line) + ending).join('')), expected);
  }
});

test('a closed pipe is quiet', async () => {
  for (const args of [['many.jsonl'], ['--explain', 'a.txt', 'a.txt', 'a.txt'], Array(1000).fill('b.txt')]) {
    const child = spawn(process.execPath, [CLI, ...args], { cwd });
    child.stdout.once('data', () => child.stdout.destroy());
    assert.deepEqual(await Promise.all([readAll(child.stderr), once(child, 'exit')]), ['', [0, null]]);
  }
});

test('control characters reach the terminal from neither documents nor file names', () => {
  const input = 'The \x1B[31mred\x1B[0m bridge\x07 opened \x9B2Jon \u202EMonday\x7F at last.';
  for (const args of [[], ['--json'], ['--jsonl'], ['-', 'no\x1B[2Jfile']]) {
    const { stdout, stderr } = nextsum(args, input);
    assert.match(stdout, /The /);
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Cc}\u202E]/u);
  }
  assert.deepEqual(json([], input), [summarize(input)]);
});

test('--help and --version', () => {
  assert.match(nextsum(['--help']).stdout, /^Usage: nextsum/);
  assert.equal(nextsum(['-v']).stdout, `${JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8')).version}\n`);
});
