// Files for the demo to open, made here so that no binary is committed.

import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';

/** Not the built-in model, and trained by another recipe, so that its choices differ. */
export const OWN_MODEL = readFileSync(new URL('../pinned/format-1/paper.model', import.meta.url));

/**
 * A zip archive with no compression.
 * @param {Record<string, string>} files
 */
function zip(files) {
  /** @param {[bytes: number, value: number][]} fields */
  const pack = (...fields) =>
    Buffer.concat(fields.map(([bytes, value]) => Buffer.from(new Uint32Array([value]).buffer, 0, bytes)));
  let entries = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const sizes = pack([4, crc32(data)], [4, data.length], [4, data.length], [2, name.length], [2, 0]);
    const header = Buffer.concat([pack([2, 10], [4, 0], [4, 0]), sizes]);
    const place = pack([2, 0], [4, 0], [4, 0], [4, entries.length]);
    directory = Buffer.concat([directory, pack([4, 0x02014b50], [2, 10]), header, place, name]);
    entries = Buffer.concat([entries, pack([4, 0x04034b50]), header, name, data]);
  }
  const count = Object.keys(files).length;
  const end = pack([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, directory.length], [4, entries.length], [2, 0]);
  return Buffer.concat([entries, directory, end]);
}

/**
 * A Word document. Blank lines part its paragraphs, and single line feeds are line breaks within them.
 * @param {string} text With no `<` or `&`.
 */
export function docx(text) {
  const run = (/** @type {string} */ line) => `<w:t xml:space="preserve">${line}</w:t>`;
  const paragraphs = text
    .split('\n\n')
    .map((lines) => `<w:p><w:r>${lines.split('\n').map(run).join('<w:br/>')}</w:r></w:p>`);
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return zip({
    'word/document.xml': `<w:document xmlns:w="${namespace}"><w:body>${paragraphs.join('')}</w:body></w:document>`,
  });
}

/** @param {string} text */
export const paragraphsAsHtml = (text) => text.replace(/.+/g, '<p>$&</p>');

/**
 * A real PDF, as Chromium prints it.
 * @param {import('playwright-core').Browser} browser
 * @param {string} html
 */
export async function printed(browser, html) {
  const page = await browser.newPage();
  await page.setContent(html);
  const pdf = await page.pdf({
    format: 'A5',
    margin: { top: '2cm', bottom: '2cm', left: '1cm', right: '1cm' },
    displayHeaderFooter: html.includes('<p>'),
    headerTemplate: '<div style="font-size: 9px; margin: auto">The Orvane Journal of Shade</div>',
    footerTemplate: '<div style="font-size: 9px; margin: auto" class="pageNumber"></div>',
  });
  await page.close();
  return pdf;
}

/**
 * The same PDF, with an encryption dictionary that the empty password does not open.
 * @param {Buffer} pdf
 */
export function locked(pdf) {
  const [hash, id] = [`<${'5a'.repeat(32)}>`, `<${'17'.repeat(16)}>`];
  const encryption = `/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash}>> /ID [${id} ${id}]`;
  return Buffer.from(pdf.toString('latin1').replace(/trailer\s*<</, `$&${encryption}`), 'latin1');
}

/**
 * At least this many words, in paragraphs that all differ.
 * @param {string} text
 * @param {number} words
 */
export function book(text, words) {
  const chapters = Math.ceil(words / text.split(/\s+/).length);
  return Array.from({ length: chapters }, (_, at) => text.replaceAll(' the ', ` the ${at + 2}th `)).join('\n');
}
