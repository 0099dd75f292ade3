// From lines to paragraphs, which run on from column to column and page to page, past captions, tables and small print.

import { DOT_LEADER, isRightToLeft, MARKER, overlap, SENTENCE_END } from './lines.js';
import { commonest, lengthOf } from './statistics.js';
import type { Line, Paragraph, Style } from './types.js';

const BULLET = /^[•◦▪■●○‣\uf000-\uf0ff]/;
const CAPTION = /^\p{Lu}\p{L}+\.? ?[A-Z]?\d[\d.-]*\s?[:.|–—]/u;

/** How many captions, rows and labels may stand between two parts of a paragraph. */
const MAX_INTERRUPTIONS = 60;
/** In ems. More than this, and something stands in the gap. */
const MAX_PARAGRAPH_GAP = 4;

/** Takes each page's lines in reading order. */
export function paragraphsOf(pages: Line[][], body: Style): Paragraph[] {
  const leading = leadingOf(pages, body);
  const measure = commonest(pages.flat(), (line) => Math.round(lengthInEms(line)), lengthOf) ?? 0;
  const firstPage = pages.find((lines) => lines.length);
  const paragraphs: Paragraph[] = [];
  const finished = new Set<Line>();
  for (const lines of pages) {
    let current: Paragraph | undefined;
    for (const [at, line] of lines.entries()) {
      const before = lines[at - 1];
      const step = before && overlap(before, line) ? (line.baseline - before.baseline) / line.size : 0;
      const isNext = step > 0 && step < 1.25 * Math.max(leading, isSameSize(line, body) ? 0 : 1.3);
      const isSameFlow = step > 0 && step < MAX_PARAGRAPH_GAP && isSameSize(before, line);
      const isAfterAside = current !== undefined && isAside(current.lines[0]);
      if (!isSameFlow || !isNext || startsParagraph(line, current!.lines, lines[at + 1], measure)) current = undefined;
      const isAfterGap = isSameFlow && !isAfterAside;
      if (!current && !(isAfterGap && isNext)) current = interrupted(paragraphs, line, isAfterGap, finished);
      // Other text follows it down the page, so it has not been cut off.
      if (!current && isAfterGap && !isAside(line) && lengthInEms(line) > 0.8 * measure) finished.add(before);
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

/**
 * Whether a line starts a paragraph, though it stands right under the last of `lines`.
 * @param measure The usual length of a line, in ems.
 */
function startsParagraph(line: Line, lines: Line[], after: Line | undefined, measure: number): boolean {
  const before = lines.at(-1)!;
  if (CAPTION.test(line.text) && lengthInEms(before) < 0.8 * measure) return true;
  if (CAPTION.test(lines[0].text) && SENTENCE_END.test(before.text) && /^\p{Ll}/u.test(line.text)) return true;
  if (isRow(line) || isRow(before)) return isRow(line) !== isRow(before);
  const hasEnded = SENTENCE_END.test(before.text);
  const isShort =
    hasRoomFor(line, before, [lines.at(-2), line, after]) || lengthInEms(before) < Math.min(7, measure / 3);
  if (MARKER.test(line.text)) {
    // A line may also start with a dash or a number by chance.
    const isNextItem = MARKER.test(lines[0].text) && Math.abs(lines[0].left - line.left) < 1;
    if (hasEnded || isShort || isNextItem || BULLET.test(line.text) || /;( and| or)?$/.test(before.text)) return true;
  }
  if (hasEnded && isShort) return true;
  if (/^\p{Ll}/u.test(line.text) || /\p{L}[-‐\u00ad]$/u.test(before.text)) return false;
  if (hasEnded) return line.left - before.left > 0.8 * line.size && !MARKER.test(before.text);
  // Text beside a picture has short lines too, so without a stop it takes more to end a paragraph.
  const isOwnFont = before.spans.every(({ font }) => font !== line.font);
  const isLabel = before.text.length < 40 && lengthInEms(before) < 12;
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
  return Math.abs(a.left - b.left) > 1 && Math.abs(a.left + a.right - b.left - b.right) < a.size;
}

function isHalf(a: Line, b: Line): boolean {
  return a.right - a.left < (b.right - b.left) / 2;
}

/** The paragraph that a line carries on after a break in the flow of text, if any. */
function interrupted(paragraphs: Paragraph[], line: Line, isAfterGap: boolean, finished: Set<Line>) {
  if (isAside(line) || MARKER.test(line.text)) return undefined;
  const isLowercase = /^\p{Ll}/u.test(line.text);
  for (const paragraph of paragraphs.slice(isAfterGap ? -1 : -MAX_INTERRUPTIONS).reverse()) {
    const { lines } = paragraph;
    const last = lines.at(-1)!;
    if (isAside(lines[0])) continue;
    if (!isSameSize(last, line)) {
      // Larger type is a heading, unless a sentence plainly runs on past it.
      if (last.size > line.size && !isLowercase) return undefined;
      continue;
    }
    const isFull =
      lengthInEms(last) > (lines.length > 1 ? 0.6 : 0.8) * lengthInEms(line) &&
      (lines.length > 1 ? !hasRoomFor(line, last, [lines.at(-2)]) : lengthInEms(last) > 12);
    const isCutOff = isOpen(last) && isFull && !finished.has(last);
    // Where the line does not start in small letters, it must at least look like more of the same.
    const isAlike =
      last.font === line.font && (SENTENCE_END.test(line.text) || lengthInEms(line) > 0.7 * lengthInEms(last));
    if (isCutOff && (isLowercase || (isAlike && !isAfterGap))) return paragraph;
    // Labels in a chart and cells of a table may be as large as the text.
    const isLabel = lines.every((other) => lengthInEms(other) < 12 && !SENTENCE_END.test(other.text));
    const isBeforeAside = paragraph !== paragraphs.at(-1) && isAside(paragraphs.at(-1)!.lines[0]);
    if (!(isLabel && (isLowercase || isBeforeAside)) && !(isLowercase && lines.length === 1)) return undefined;
  }
  return undefined;
}

function isAside(line: Line): boolean {
  return isRow(line) || CAPTION.test(line.text);
}

/** Whether a line is running text that stops in mid-sentence. */
function isOpen(line: Line): boolean {
  return lengthInEms(line) > 8 && !SENTENCE_END.test(line.text);
}

function lengthInEms({ left, right, size }: Line): number {
  return (right - left) / size;
}

export function isRow({ text }: Line): boolean {
  return text.includes('\t') || DOT_LEADER.test(text);
}
