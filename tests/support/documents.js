// PDF and Word files, written here so that each test shows what is in its file.

import { zipSync } from 'fflate';
import { trueTypeFont } from './font.js';

/** @param {Record<string, string>} files */
export function zip(files) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))),
  );
}

const NAMESPACES = ['w', 'm', 'mc'].map((prefix) => `xmlns:${prefix}="urn:${prefix}"`).join(' ');

/**
 * @param {string} body What goes in `<w:body>`.
 * @param {string} [styles] What goes in `<w:styles>`.
 * @param {Record<string, string>} [others] Further parts, by name.
 */
export function docx(body, styles = '', others = {}) {
  return zip({
    'word/document.xml': `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${NAMESPACES}>${styles}</w:styles>`,
    ...others,
  });
}

/** The width of a character of Courier, in ems. */
export const PITCH = 0.6;

/**
 * Draws text in Courier, at points from the top left of an A4 page.
 * @param {string} text @param {number} x @param {number} y
 * @param {{ size?: number, isBold?: boolean, angle?: number }} [style]
 */
export function draw(text, x, y, { size = 10, isBold = false, angle = 0 } = {}) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => Number(of((angle * Math.PI) / 180).toFixed(4)));
  const codes = Buffer.from(text, 'latin1').toString('hex');
  return `BT /${isBold ? 'Bold' : 'Plain'} ${size} Tf ${cos} ${sin} ${-sin} ${cos} ${x} ${842 - y} Tm <${codes}> Tj ET\n`;
}

/**
 * One drawing for each line of a column.
 * @param {string[]} lines @param {number} [x] @param {number} [y] @param {number} [size]
 */
export function column(lines, x = 72, y = 150, size = 10) {
  return lines.map((line, at) => draw(line, x, y + 1.2 * size * at, { size }));
}

/** @param {string[]} lines */
export const textPage = (lines) => column(lines).join('');

/** A picture that fills the page. @param {string} [stamp] What is drawn over it. */
export const scannedPage = (stamp = '') => `q 595 0 0 842 0 0 cm /Picture Do Q\n${stamp}`;

/** Text in a font that is not embedded and needs Adobe's character maps. @param {string} text */
export function japanesePage(text) {
  return `BT /Japanese 12 Tf 72 600 Td <${Buffer.from(text, 'utf16le').swap16().toString('hex')}> Tj ET`;
}

/** The glyphs of two embedded fonts: how each looks, what the PDF says that it is, and its bottom and top. */
const GLYPHS = /** @type {const} */ ([
  ['1', '1', 0, 680],
  ['0', '0', -20, 680],
  ['9', '9', -220, 470],
  ['-', '-', 230, 270],
  ['¹', '1', 370, 770],
  ['⁶', '6', 370, 770],
  ['⁻', '-', 540, 580],
  ['₂', '2', -130, 270],
]);

/** Draws some of `GLYPHS`, all at full size on the baseline.
 * @param {string} text @param {number} x @param {number} y @param {'TrueType' | 'Type3'} font */
export function drawGlyphs(text, x, y, font, size = 10) {
  const codes = Array.from(
    text,
    (look) => `${font === 'Type3' ? '0' : '000'}${GLYPHS.findIndex(([other]) => other === look) + 1}`,
  );
  return `BT /${font} ${size} Tf ${x} ${842 - y} Td <${codes.join('')}> Tj ET\n`;
}

const RESOURCES = `<< /XObject << /Picture 4 0 R >> /Font <<
  /TrueType << /Type /Font /Subtype /Type0 /BaseFont /Boxes /Encoding /Identity-H /ToUnicode 7 0 R /DescendantFonts [<<
    /Type /Font /Subtype /CIDFontType2 /BaseFont /Boxes /DW 600 /CIDToGIDMap /Identity
    /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /Boxes /Flags 4 /FontFile2 8 0 R >> >>] >>
  /Type3 << /Type /Font /Subtype /Type3 /FontMatrix [0.001 0 0 0.001 0 0] /FontBBox [0 -250 600 900] /ToUnicode 7 0 R
    /FirstChar 1 /LastChar ${GLYPHS.length} /Widths [${'600 '.repeat(GLYPHS.length)}]
    /Encoding << /Differences [1 ${GLYPHS.map((_, at) => `/box${at}`).join(' ')}] >>
    /CharProcs << ${GLYPHS.map((_, at) => `/box${at} ${9 + at} 0 R`).join(' ')} >> >>
  /Plain << /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding /ToUnicode 6 0 R >>
  /Bold << /Type /Font /Subtype /Type1 /BaseFont /Courier-Bold /Encoding /WinAnsiEncoding >>
  /Japanese << /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [<<
    /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
    /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >>] >> >> >>`;

/** @param {string[]} pages What is drawn on each. @param {string} [title]
 * @param {string} [annotations] Those of every page. */
export function pdf(pages, title = '', annotations = '') {
  const stream = (/** @type {string} */ data, entries = '') =>
    `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const names = GLYPHS.map(([, name], at) => `<000${at + 1}> <00${name.charCodeAt(0).toString(16)}>`);
  const firstPage = 9 + GLYPHS.length;
  const kids = pages.map((_, at) => `${firstPage + 2 * at} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 595 842] >>`,
    `<< /Title (${title}) >>`,
    stream('A', '/Type /XObject /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8'),
    RESOURCES,
    stream('1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <00> <ff> <0000> endbfrange'),
    stream(
      `1 begincodespacerange <0000> <ffff> endcodespacerange ${names.length} beginbfchar ${names.join(' ')} endbfchar`,
    ),
    stream(
      `${trueTypeFont(GLYPHS.map(([, , bottom, top]) => [bottom, top])).toString('hex')}>`,
      '/Filter /ASCIIHexDecode',
    ),
    ...GLYPHS.map(([, , bottom, top]) =>
      stream(`600 0 50 ${bottom} 550 ${top} d1 50 ${bottom} 500 ${top - bottom} re f`),
    ),
    ...pages.flatMap((page, at) => [
      `<< /Type /Page /Parent 2 0 R /Resources 5 0 R /Annots [${annotations}] /Contents ${firstPage + 1 + 2 * at} 0 R >>`,
      stream(page),
    ]),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 3 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer);
}
