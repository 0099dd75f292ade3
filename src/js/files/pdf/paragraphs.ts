// From lines to paragraphs, which run on from column to column and page to page, past captions, tables and small print.

import { isRightToLeft, MARKER, overlap } from './lines.js';
import { commonest } from './statistics.js';
import type { Line, Paragraph, Style } from './types.js';

export const SENTENCE_END = /[.!?:。！？؟।]["”’)\]」]*$/;
const CAPTION = /^\p{Lu}\p{L}+\.? ?[A-Z]?\d[\d.-]*\s?[:.|–—]/u;

/** How many captions, rows and labels may stand between two parts of a paragraph. */
const MAX_INTERRUPTIONS = 60;

/** Takes each page's lines in reading order. */
export function paragraphsOf(pages: Line[][], body: Style): Paragraph[] {
  const leading = leadingOf(pages, body);
  const firstPage = pages.find((lines) => lines.length);
  const paragraphs: Paragraph[] = [];
  for (const lines of pages) {
    let current: Paragraph | undefined;
    for (const [at, line] of lines.entries()) {
      const before = lines[at - 1];
      const step = before && overlap(before, line) ? (line.baseline - before.baseline) / line.size : 0;
      const isNext = step > 0 && step < 1.25 * Math.max(leading, isSameSize(line, body) ? 0 : 1.3);
      if (!isNext || !isSameSize(before, line)) current = interrupted(paragraphs, line, step > 0);
      else if (startsParagraph(line, current!.lines, lines[at + 1])) current = undefined;
      if (current) current.lines.push(line);
      else paragraphs.push((current = { lines: [line], isOnFirstPage: lines === firstPage }));
    }
  }
  return paragraphs;
}

export function isSameSize(a: Style, b: Style): boolean {
  return Math.abs(a.size - b.size) <= 0.06 * b.size;
}

/** The usual distance between the baselines of a paragraph, in ems. */
function leadingOf(pages: Line[][], body: Style): number {
  const steps = pages.flatMap((lines) =>
    lines.flatMap((line, at) => {
      const before = lines[at - 1];
      if (!before || !isSameSize(line, body) || !isSameSize(before, body)) return [];
      const step = Math.round((10 * (line.baseline - before.baseline)) / line.size) / 10;
      return step > 0.8 && step < 3 && isOpen(before) ? [step] : [];
    }),
  );
  return commonest(steps, (step) => step) ?? 1.3;
}

/** Whether a line starts a paragraph, though it stands right under the last of `lines`. */
function startsParagraph(line: Line, lines: Line[], after: Line | undefined): boolean {
  const before = lines.at(-1)!;
  if (isRow(line) || isRow(before)) return isRow(line) !== isRow(before);
  const hasEnded = SENTENCE_END.test(before.text);
  const isShort = hasRoomFor(line, before, [lines.at(-2), line, after]);
  if (MARKER.test(line.text)) {
    if (hasEnded || isShort || /^[•◦▪■●○‣]|;( and| or)?$/.test(line.text[0] + before.text)) return true;
    if (MARKER.test(lines[0].text) && Math.abs(lines[0].left - line.left) < 1) return true;
  }
  if (/^\p{Ll}/u.test(line.text) || /\p{L}[-‐\u00ad]$/u.test(before.text)) return false;
  if (hasEnded) return isShort || (line.left - before.left > 0.8 * line.size && !MARKER.test(before.text));
  // Text beside a picture has short lines too, so without a stop it takes more to end a paragraph.
  const isOwnFont = before.spans.every(({ font }) => font !== line.font);
  const isLabel = before.text.length < 40 && before.right - before.left < 12 * before.size;
  return isShort && !isCentred(before, line) && (isLabel || (lines.length === 1 && isOwnFont) || isHalf(before, line));
}

/** Whether the first word of `line` would have fitted on the line `before`, by the width of their neighbours. */
function hasRoomFor(line: Line, before: Line, neighbours: (Line | undefined)[]): boolean {
  const word = /^[!-\u2e7f]*/.exec(line.text)![0];
  const needed = ((word.length + 1) * (line.right - line.left)) / line.text.length + 1.5 * line.size;
  const isMirrored = isRightToLeft(before.text);
  const roomBy = (other: Line) => (isMirrored ? before.left - other.left : other.right - before.right);
  return neighbours.some((other) => other && overlap(other, before) && roomBy(other) > needed);
}

function isCentred(a: Line, b: Line): boolean {
  return Math.abs(a.left + a.right - b.left - b.right) < a.size;
}

function isHalf(a: Line, b: Line): boolean {
  return a.right - a.left < (b.right - b.left) / 2;
}

/** The paragraph that a line carries on after a break in the flow of text, if any. */
function interrupted(paragraphs: Paragraph[], line: Line, isBelowLast: boolean): Paragraph | undefined {
  if (isRow(line) || CAPTION.test(line.text)) return undefined;
  const isLowercase = /^\p{Ll}/u.test(line.text) && !MARKER.test(line.text);
  for (const [distance, paragraph] of paragraphs.slice(-MAX_INTERRUPTIONS).reverse().entries()) {
    const { lines } = paragraph;
    const last = lines.at(-1)!;
    if (isSameSize(last, line) && !isRow(last) && !CAPTION.test(lines[0].text)) {
      if (isOpen(last) && isLowercase) return paragraph;
      const isFull = lines.length > 1 ? !hasRoomFor(line, last, [lines.at(-2)]) : last.text.length > 45;
      const isAfterGap = distance === 0 && isBelowLast;
      const isLikeIt = last.font === line.font && !MARKER.test(line.text);
      if (isOpen(last) && isFull && isLikeIt && !isAfterGap) return paragraph;
      // Past other text of its size, only a sentence that is plainly under way is followed.
      if (!isLowercase || (lines.length > 2 && distance > 3)) return undefined;
    } else if (last.size > line.size && !isLowercase) {
      return undefined;
    }
  }
  return undefined;
}

/** Whether a line is running text that stops in mid-sentence. */
function isOpen({ text, left, right, size }: Line): boolean {
  return right - left > 8 * size && !SENTENCE_END.test(text);
}

export function isRow({ text }: Line): boolean {
  return text.includes('\t');
}
