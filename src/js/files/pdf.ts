// A PDF holds pieces of text at positions. Lines, columns, notes, paragraphs and headings are worked out from those.

import { orderLines } from './pdf/columns.js';
import { extract } from './pdf/extract.js';
import { bodyStyleOf, linesOf } from './pdf/lines.js';
import { dropMargins } from './pdf/margins.js';
import { dropFootnotes } from './pdf/notes.js';
import { paragraphsOf } from './pdf/paragraphs.js';
import { lengthOf, sum } from './pdf/statistics.js';
import type { Page, Paragraph, Style } from './pdf/types.js';
import { write } from './pdf/write.js';
import { USE_OCR } from './refusals.js';
import { chooseTitle } from './title.js';
import type { DocumentText } from './types.js';

/** A stamp such as "Scanned with…" or "Received 3 May" is shorter than this, unless it stands in a margin. */
const MAX_STAMP = 100;

export async function readPdf(bytes: Uint8Array, signal?: AbortSignal): Promise<DocumentText> {
  const { pages: extracted, titleField } = await extract(bytes, signal);
  const pages: Page[] = extracted.map(({ spans, ...page }) => ({ ...page, lines: linesOf(spans) }));
  const body = bodyStyleOf(pages);
  dropMargins(pages, body);
  const scans = new Set(pages.filter((page) => isScan(page, pages, body)));

  const read = pages.filter((page) => !scans.has(page));
  const lines = dropFootnotes(
    read.map((page) => orderLines(page.lines)),
    body,
  );
  const { text, title } = write(paragraphsOf(lines, body).flatMap(withoutStruckText), body);
  if (text.replace(/[\p{L}\p{M}\p{N}\p{P}\p{Sm}\s]+/gu, '').length > text.length / 3) {
    throw new Error(`the PDF’s fonts do not say which letters they draw: ${USE_OCR}`);
  }
  if (
    text.length < MAX_STAMP &&
    pages.some((page) => page.isPicture) &&
    read.every((page) => page.isPicture || !page.lines.length)
  ) {
    throw new Error(`the PDF has no text, only pictures, so it looks scanned: ${USE_OCR}`);
  }
  if (!/\p{L}/u.test(text)) throw new Error(`the PDF has no text: if it is not blank but scanned, ${USE_OCR}`);
  const skipped = scans.size ? { skippedPages: Array.from(scans, ({ number }) => number) } : {};
  return { text, format: 'text', ...chooseTitle(titleField, title, text), ...skipped };
}

/** This comes last, since the gaps that it leaves would pass for the ends of paragraphs and columns. */
function withoutStruckText(paragraph: Paragraph): Paragraph[] {
  const lines = paragraph.lines.flatMap((line) =>
    line.amended === '' ? [] : { ...line, text: line.amended ?? line.text },
  );
  return lines.length ? [{ ...paragraph, lines }] : [];
}

function isScan({ isPicture, lines }: Page, pages: Page[], body: Style): boolean {
  if (!isPicture) return false;
  // A cover or a slide is a picture too, with its words in large type.
  if (pages.length > 1 && lines.some(({ size }) => size >= Math.max(1.3 * body.size, 20))) return false;
  return sum(lines.map(lengthOf)) < MAX_STAMP;
}
