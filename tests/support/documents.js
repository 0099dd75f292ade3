// PDF and Word files, written here so that each test shows what is in its file.

import { zipSync } from 'fflate';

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

const RESOURCES = `<< /XObject << /Picture 4 0 R >> /Font <<
  /Plain << /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding /ToUnicode 6 0 R >>
  /Bold << /Type /Font /Subtype /Type1 /BaseFont /Courier-Bold /Encoding /WinAnsiEncoding >>
  /Japanese << /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H /DescendantFonts [<<
    /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3
    /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>
    /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >>] >> >> >>`;

/** @param {string[]} pages What is drawn on each. @param {string} [title] */
export function pdf(pages, title = '') {
  const stream = (/** @type {string} */ data, entries = '') =>
    `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
  const kids = pages.map((_, at) => `${7 + 2 * at} 0 R`).join(' ');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${kids}] /Count ${pages.length} /MediaBox [0 0 595 842] >>`,
    `<< /Title (${title}) >>`,
    stream('A', '/Type /XObject /Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8'),
    RESOURCES,
    stream('1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <00> <ff> <0000> endbfrange'),
    ...pages.flatMap((page, at) => [
      `<< /Type /Page /Parent 2 0 R /Resources 5 0 R /Contents ${8 + 2 * at} 0 R >>`,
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
