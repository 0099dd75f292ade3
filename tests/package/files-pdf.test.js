// PDFs laid out by hand, each with one difficulty. files-in-browser.js has those that Chromium prints.

import assert from 'node:assert/strict';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { summarize } from 'nextsum';
import { readDocument } from 'nextsum/files';
import { column, draw, drawGlyphs, japanesePage, pdf, PITCH, scannedPage, textPage } from '../support/documents.js';

const FIRST = [
  'The river rose through the night',
  'and reached the doors of the old',
  'mill before any of the people in',
];
const SECOND = [
  'the lower town had been told that',
  'the pumps were no longer running',
  'and that they should leave home.',
];
const SENTENCE = [...FIRST, ...SECOND].join(' ');

/** @param {(string | string[])[]} pages */
const textOf = async (...pages) => (await readDocument(pdf(pages.map((page) => [page].flat().join(''))))).text;

/** Draws `text` where `before` ends, small and raised. @param {string} text @param {string} before @param {number} y */
const raised = (text, before, y, size = 10) =>
  draw(text, 72 + before.length * PITCH * size, y - 4, { size: 0.7 * size });

test('columns are read in turn, in whatever order they are drawn', async () => {
  const [left, right] = [column(FIRST), column(SECOND, 280)];
  const title = draw('A night of rain in the lower town', 72, 110, { size: 18 });
  const byRows = left.flatMap((line, at) => [line, right[at]]);
  for (const page of [
    [title, left, right],
    [title, byRows],
    [right, left, title],
  ]) {
    assert.equal(await textOf(page.flat()), `# A night of rain in the lower town\n\n${SENTENCE}`);
  }
});

test('headers, footers, page numbers and stamps stay out of a sentence that crosses pages', async () => {
  /** @type {Record<string, (page: number) => string>} */
  const margins = {
    'page number': (page) => draw(`- ${page} -`, 280, 740),
    'repeated header': () => draw('The report of the flood inquiry.', 72, 90),
    'changing header': (page) => draw(['Causes', 'What was done'][page - 1], 72, 100),
    'footer of two lines': (page) => column(['Marlow Council', `Page ${page} of 2`], 72, 790, 8).join(''),
    'address on one page': (page) => (page === 1 ? draw('https://example.org/flood', 30, 825, { size: 7 }) : ''),
    'stamp along the edge': () => draw('Downloaded from the archive', 30, 400, { angle: 90 }),
    watermark: () => draw('DRAFT', 100, 400, { size: 60, angle: 45 }),
  };
  for (const [name, margin] of Object.entries(margins)) {
    assert.equal(await textOf([textPage(FIRST), margin(1)], [margin(2), textPage(SECOND)]), SENTENCE, name);
  }
});

test('a line of text near the edge is no header, even if two pages start with it', async () => {
  const page = [draw('street.', 72, 60), ...column([...FIRST, ...SECOND], 72, 90)];
  assert.equal((await textOf(page, page)).match(/street/g)?.length, 2);
});

test('footnotes and their marks are left out, with what runs over to the next page', async () => {
  const mark = raised('1', FIRST[0], 150);
  const later = raised('2', SECOND[0], 150);
  const notes = {
    small: [raised('1', '', 600, 8), draw('See the log of the gauge, which', 78, 600, { size: 8 })],
    'not raised': [draw('1. See the log of the gauge, which', 72, 600, { size: 8 })],
    'as large as the text': [raised('1', '', 600), draw('See the log of the gauge.', 78, 600)],
  };
  const next = [...column(['was lost.', '2. See the minutes.'], 72, 640, 8)];
  for (const [name, note] of Object.entries(notes)) {
    assert.equal(await textOf([...column(FIRST), mark, ...note], [...column(SECOND), later, ...next]), SENTENCE, name);
  }
});

test('text above a note of its own size is not taken for the end of the note before', async () => {
  const page = (/** @type {string} */ mark, /** @type {string} */ heading) => [
    draw(heading, 72, 550, { size: 14 }),
    ...column([...FIRST, ...SECOND], 72, 570),
    raised(mark, FIRST[0], 570),
    raised(mark, '', 650),
    draw('See the log.', 78, 650),
  ];
  const text = await textOf(page('1', 'Monday'), page('2', 'Tuesday'));
  assert.equal(text, `# Monday\n\n${SENTENCE}\n\n# Tuesday\n\n${SENTENCE}`);
});

test('a mark in raised digits of the font, which read as plain ones, is left out with its note', async () => {
  const lines = [`${FIRST[0]}7`, ...FIRST.slice(1)];
  const note = draw('7See the log of the gauge, which', 72, 600, { size: 8 });
  const rest = draw('was lost.', 72, 640, { size: 8 });
  assert.equal(await textOf([...column(lines), note], [...column(SECOND), rest]), SENTENCE);
});

for (const font of /** @type {const} */ (['TrueType', 'Type3'])) {
  test(`the raised and lowered glyphs of a ${font} font do not join the number before them`, async () => {
    const line = (/** @type {string} */ number) => [
      draw('The flood reached', 72, 150),
      drawGlyphs(number, 180, 150, font),
      draw('homes.', 186 + 10 * PITCH * number.length, 150),
    ];
    for (const number of ['10⁶', '10⁻¹⁶', '101₂', '1909', '10-19']) {
      assert.equal(await textOf(line(number)), `The flood reached ${number} homes.`);
    }
    const note = [drawGlyphs('¹', 72, 600, font, 8), draw('See the log.', 77, 600, { size: 8 })];
    assert.equal(await textOf([...line('110¹'), ...note]), 'The flood reached 110 homes.');
  });
}

const OFFER = 'The firm will pay nine twelve million.';

/** Where some words of a line start and end. @param {string} words */
const extentOf = (words, line = OFFER) => [0, words.length].map((at) => 72 + (line.indexOf(words) + at) * 10 * PITCH);
/** A filled rule, centred at `y` from the top. @param {number[]} extent @param {number} y */
const rule = ([left, right], y, thickness = 0.6) =>
  `${left} ${842 - y - thickness / 2} ${right - left} ${thickness} re f\n`;

test('struck text is left out, however the strike is drawn', async () => {
  const [left, right] = extentOf('nine');
  const text = draw(OFFER, 72, 150);
  const amended = 'The firm will pay twelve million.';
  const strikes = {
    rectangle: rule([left, right], 147),
    double: rule([left, right], 146.5) + rule([left, right], 148),
    line: `0.5 w ${left} 695 m ${right} 695 l S\n`,
    'scaled line': `q 0.1 0 0 -0.1 ${left} 695 cm 7 w 0 0 m 240 0 l S Q\n`,
    polygon: `${left} 695 m ${right} 695 l ${right} 695.5 l ${left} 695.5 l h f*\n`,
    pieces: [0, 8, 16].map((at) => rule([left + at, left + at + 8], 147)).join(''),
  };
  for (const [name, strike] of Object.entries(strikes)) {
    assert.equal(await textOf([text, strike]), amended, name);
    assert.equal(await textOf([strike, text]), amended, name);
    assert.equal(await textOf(['0 1 -1 0 842 0 cm\n', text, strike]), amended, `${name}, on its side`);
  }
  const annotated = async (/** @type {string} */ subtype) => {
    const corners = `/Rect [${left} 690 ${right} 701] /QuadPoints [${left} 701 ${right} 701 ${left} 690 ${right} 690]`;
    return (await readDocument(pdf([text], '', `null << /Subtype /${subtype} ${corners} >>`))).text;
  };
  assert.equal(await annotated('StrikeOut'), amended);
  for (const subtype of ['Highlight', 'Underline', 'Link']) assert.equal(await annotated(subtype), OFFER);
});

test('what is left around a strike closes up, within a word and across lines', async () => {
  for (const [struck, left] of [
    ['The firm', 'will pay nine twelve million.'],
    ['ill', 'The firm w pay nine twelve million.'],
    ['million', 'The firm will pay nine twelve.'],
  ]) {
    assert.equal(await textOf([draw(OFFER, 72, 150), rule(extentOf(struck), 147)]), left);
  }
  const strikes = [rule(extentOf(FIRST[1], FIRST[1]), 159), rule(extentOf('mill', FIRST[2]), 171)];
  assert.equal(await textOf([...column([...FIRST, ...SECOND]), ...strikes]), SENTENCE.replace(`${FIRST[1]} mill `, ''));
});

test('underlines, the rules of tables and charts, and highlights remove no text', async () => {
  const [left, right] = extentOf('nine');
  const shapes = {
    underline: rule([left, right], 151),
    'underline on the baseline': rule([left, right], 150),
    overline: rule([left, right], 143),
    'tight cell': `${left} 691 ${right - left} 9 re S\n`,
    'grid behind the text': rule([40, 400], 147),
    'grid in pieces': rule([40, left], 147) + rule([left, right], 147) + rule([right, 400], 147),
    highlight: rule([left, right], 147, 11),
    'stroked highlight': `9 w q 0.5 w Q ${left} 695 m ${right} 695 l S\n`,
    'path that is not painted': `${left} 695 ${right - left} 0.5 re n\n`,
    'upright rule': `${left + 2.7} 693 0.6 4 re f\n`,
  };
  for (const [name, shape] of Object.entries(shapes))
    assert.equal(await textOf([shape, draw(OFFER, 72, 150)]), OFFER, name);
});

test('an exponent stays one, beside a footnote with the same number', async () => {
  const [first, second] = ['The tank by the mill holds 10', 'It was filled in the spring.'];
  const page = [
    [draw(first, 72, 150), raised('2', first, 150), draw('litres.', 256, 150)],
    [draw(second, 72, 180), raised('2', second, 180)],
    [raised('2', '', 600, 8), draw('By the owner.', 78, 600, { size: 8 })],
  ];
  assert.equal(await textOf(page.flat()), `${first}² litres.\n\n${second}`);
});

test("authors' addresses have marks, but the abstract under them is no footnote", async () => {
  const page = [
    [draw('Ines Marsh', 72, 150), raised('1', 'Ines Marsh', 150)],
    [raised('1', '', 170, 8), draw('Teal College', 78, 170, { size: 8 })],
    column([...FIRST, ...SECOND], 72, 220, 8),
  ];
  const body = column(Array(9).fill('Rain fell on the hills all week.'));
  assert.ok((await textOf(page.flat(), body)).includes(SENTENCE));
});

test('a sentence runs on past a caption and a table, which follow it', async () => {
  const caption = draw('Table 1: Homes flooded in each ward', 72, 150);
  const rows = [column(['Eastgate', 'Mill End'], 72, 170), column(['510', '128'], 200, 170)];
  const table = rows[0].flatMap((cell, at) => [cell, rows[1][at]]);
  assert.equal(
    await textOf(column(FIRST), [caption, ...table, ...column(SECOND, 72, 240)]),
    `${SENTENCE}\n\nTable 1: Homes flooded in each ward\n\nEastgate\t510\nMill End\t128`,
  );
});

test('line numbers and a drop cap are no words of their own', async () => {
  const lines = [...FIRST, ...SECOND];
  const numbered = column(lines).flatMap((line, at) => [draw(`${at + 1}`, 50, 150 + 12 * at), line]);
  assert.equal(await textOf(numbered), SENTENCE);
  const beside = column([lines[0].slice(1), lines[1]], 90);
  assert.equal(
    await textOf([draw('T', 72, 162, { size: 28 }), ...beside, ...column(lines.slice(2), 72, 174)]),
    SENTENCE,
  );
});

test('headings go by size and font, paragraphs by gaps and indents, and broken words are mended', async () => {
  const page = [
    draw('The flood', 72, 150, { size: 20 }),
    draw('Causes', 72, 190, { size: 14 }),
    draw('The pumps', 72, 220, { isBold: true }),
    ...column(['Two years of patient inves-', 'tigation found the Anglo-', 'Dutch pumps to be very old.'], 72, 232),
    ...column(['  Nobody had oiled them in', 'all of the last six years.'], 72, 268),
  ];
  const { text, title } = await readDocument(pdf([page.join('')], 'Microsoft Word - draft3.doc'));
  assert.equal(title, 'The flood');
  assert.match(text, /^# The flood\n\n## Causes\n\n### The pumps\n\nTwo [^]*old\.\n\nNobody/);
  assert.match(summarize(text, { sentences: 9 }).text, /patient investigation found the Anglo-Dutch pumps/);
});

test('a soft hyphen joins its word, unless the font gives every hyphen as one', async () => {
  assert.equal(await textOf(column(['It was a long inves\xad', 'tigation.'])), 'It was a long investigation.');
  assert.equal(
    await textOf(column(['A long\xadlost and well\xad', 'known map.'])),
    'A long-lost and well-\nknown map.',
  );
});

test('a page on its side, and Japanese in a font that is not embedded, are read', async () => {
  const lines = [...FIRST, ...SECOND].map((line, at) => draw(line, 150 + 12 * at, 700, { angle: 90 }));
  assert.equal(await textOf(lines), SENTENCE);
  assert.equal(await textOf(japanesePage('夜のフェリーは五月に島へ戻ります。')), '夜のフェリーは五月に島へ戻ります。');
});

test('a scan is refused whatever is stamped on it, and scanned pages among others are reported', async () => {
  const long = 'Downloaded by a reader of the town library on 4 May. For personal use only. All rights are reserved.';
  const stamps = [
    '',
    draw('Scanned with PocketScan', 400, 820),
    draw('RECEIVED 4 MAY', 200, 300, { size: 30 }),
    draw(long, 20, 20, { size: 8 }),
  ];
  for (const stamp of stamps) {
    for (const count of [1, 3]) await assert.rejects(textOf(...Array(count).fill(scannedPage(stamp))), /scanned.*OCR/);
  }
  const mixed = pdf([scannedPage(stamps[1]), textPage([...FIRST, ...SECOND]), '', scannedPage()]);
  assert.deepEqual(await readDocument(mixed), { text: SENTENCE, format: 'text', skippedPages: [1, 4] });
  const recognized = pdf([scannedPage(textPage([...FIRST, ...SECOND]))]);
  assert.deepEqual(await readDocument(recognized), { text: SENTENCE, format: 'text' });
});

test('a damaged or locked PDF is refused as such', async () => {
  const whole = pdf([textPage(FIRST)]);
  await assert.rejects(readDocument(whole.subarray(0, 100)), /damaged/);
  const [hash, id] = [`<${'5a'.repeat(32)}>`, `<${'17'.repeat(16)}>`];
  const lock = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >> /ID [${id} ${id}] /Size`;
  await assert.rejects(readDocument(Buffer.from(String(whole).replace('/Size', lock))), /password/);
});

test('a signal stops any number of reads under way, and the next read works', async () => {
  const book = pdf(Array(2000).fill(textPage(FIRST)));
  const controller = new AbortController();
  const { signal } = controller;
  const reads = Array.from({ length: 11 }, () => readDocument(book, 'book.pdf', { signal }));
  while (!getEventListeners(signal, 'abort').length) await new Promise(setImmediate);
  await new Promise(setImmediate);
  assert.equal(getEventListeners(signal, 'abort').length, 1);
  controller.abort(new Error('enough'));
  await Promise.all(reads.map((read) => assert.rejects(read, /enough/)));
  await assert.rejects(readDocument(Buffer.from('Text.'), undefined, { signal }), /enough/);
  assert.equal(await textOf(column([...FIRST, ...SECOND])), SENTENCE);
});

test('a PDF with bytes changed at random is read or refused, and never hangs or crashes', async () => {
  const whole = pdf([column(FIRST).join(''), scannedPage(), japanesePage('船が出ます。')]);
  let seed = 1;
  const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let round = 0; round < 100; round++) {
    const bytes = Buffer.from(whole);
    for (let change = 0; change < 4; change++) bytes[9 + random(bytes.length - 9)] = 32 + random(95);
    await readDocument(bytes).catch((error) => assert.match(error.message, /^the PDF/));
  }
});
