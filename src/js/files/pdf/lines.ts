// From a page's spans to its lines, in the order drawn.

import { subscript, superscript } from '../scripts.js';
import { rowsOf } from './rows.js';
import { commonest, greatest, least, lengthOf, tally } from './statistics.js';
import type { Line, Page, Span, Style } from './types.js';

// Gaps, in ems.
const WORD_GAP = 0.1;
const MIN_GUTTER = 0.8;
const CELL_GAP = 1.5;
const MAX_JUSTIFIED_GAP = 4;

/** A bullet, or the number of an item or a section. */
export const MARKER = /^([•◦▪■●○‣·*–\uf000-\uf0ff-]|\(?(\d{1,3}|[a-z]|[ivx]+)[.)]|\[\d+\]|\d+(\.\d+)+\.?)(?=\s|$)/;

const MAX_CELLS = 100;

/** Chinese, Japanese and Thai, which have no spaces between words. */
export const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef\u0e01-\u0e5b]/;
/** The dots between an entry in the contents and its page number. */
export const DOT_LEADER = /(\. ?){5}/;
export const SENTENCE_END = /[.!?:。！？؟।]["”’)\]」]*$/;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/gu;
/** TeX draws an accent, and then the letter under it. */
const ACCENTS: Record<string, string> = { '´': '\u0301', '¨': '\u0308', ˆ: '\u0302', '˜': '\u0303', '¸': '\u0327' };

interface Gap {
  left: number;
  right: number;
  size: number;
  next: Span;
}

export function linesOf(spans: Span[]): Line[] {
  const rows = rowsOf(spans);
  const gaps = rows.map((row) => gapsIn(row));
  return rows.flatMap((row, at) => {
    const nearby = [...(gaps[at - 1] ?? []), ...(gaps[at + 1] ?? [])];
    const starts = gaps[at]
      .filter((gap) => isGutter(gap, nearby) || isAfterLabel(gap, row, rows[at + 1]))
      .map(({ next }) => next);
    return splitRow(row, starts);
  });
}

/** The style of the running text. Notes may outweigh it, so it is the largest that has a fair share. */
export function bodyStyleOf(pages: Page[]): Style {
  // On a nearly empty page, even the header may outweigh it.
  const inner = pages.flatMap((page) => page.lines.filter((line) => !isAtEdge(line, page)));
  const lines = inner.length ? inner : pages.flatMap((page) => page.lines);
  const lengths = [...tally(lines, ({ size }) => size, lengthOf)];
  const most = greatest(lengths.map(([, length]) => length));
  const sized = (size: number) => lines.filter((line) => line.size === size);
  const common = lengths.filter(([size, length]) => length === most || (length > most / 3 && sized(size).length > 4));
  const size = greatest(common.map(([size]) => size));
  return { size, font: commonest(sized(size), ({ font }) => font, lengthOf) ?? '' };
}

export function isAtEdge({ baseline }: Line, { height }: Page): boolean {
  return Math.min(baseline, height - baseline) < 0.08 * height;
}

export function isRaised(span: Span, line: Span): boolean {
  const rise = (line.baseline - span.baseline) / line.size;
  return rise > (span.size < 0.9 * line.size ? 0.15 : 0.3);
}

export function isRightToLeft(text: string): boolean {
  return (text.match(RIGHT_TO_LEFT)?.length ?? 0) > text.length / 3;
}

export function overlap(a: Pick<Span, 'left' | 'right'>, b: Pick<Span, 'left' | 'right'>): boolean {
  return a.left < b.right && b.left < a.right;
}

/** A line of spans that are in order from left to right. */
export function lineOf(spans: Span[], cellStarts: Span[] = []): Line {
  // An exponent may have more digits than its base, but hardly three times as many.
  const size = commonest(
    spans,
    (span) => span.size,
    (span) => lengthOf(span) * span.size ** 3,
  )!;
  const main = spans.filter((span) => span.size === size);
  const line = {
    text: '',
    spans,
    size,
    font: commonest(main, ({ font }) => font, lengthOf)!,
    baseline: commonest(main, ({ baseline }) => baseline, lengthOf)!,
    left: least(spans.map(({ left }) => left)),
    right: greatest(spans.map(({ right }) => right)),
  };
  const starts = new Set(cellStarts);
  const amended = spans.some(({ isStruck }) => isStruck) ? amendedTextOf(line, starts) : undefined;
  return { ...line, text: textOf(line, starts), amended };
}

/** A null character stands for each struck span, until the spaces around it are settled. */
function amendedTextOf(line: Line, cellStarts: Set<Span>): string {
  return textOf(line, cellStarts, ({ text, isStruck }) => (isStruck ? text.replace(/\S(.*\S)?/, '\0') : text))
    .replace(/ ?\0[\0 ]*([.,;:!?)\]”](?!\d))?/g, (cut, stop) => stop ?? (cut.includes(' ') ? ' ' : ''))
    .replace(/ ?\t ?/g, '\t')
    .trim();
}

function textOf(line: Line, cellStarts: Set<Span>, wordingOf = (span: Span) => span.text): string {
  const spans = isRightToLeft(line.spans.map(({ text }) => text).join('')) ? [...line.spans].reverse() : line.spans;
  const runs: { text: string; position: number }[] = [];
  for (const [at, span] of spans.entries()) {
    const before = spans[at - 1] ?? span;
    const gap = Math.max(span.left - before.right, before.left - span.right);
    const space = cellStarts.has(span) ? '\t' : gap > WORD_GAP * line.size ? ' ' : '';
    const isLowered = span.size < 0.9 * line.size && span.baseline - line.baseline > 0.08 * line.size;
    const position = isRaised(span, line) ? 1 : isLowered ? -1 : 0;
    const last = runs.at(-1);
    if (last?.position === position && space !== '\t') last.text += space + wordingOf(span);
    else runs.push({ text: space + wordingOf(span), position });
  }
  const parts = runs.map(({ text, position }, at) => {
    const before = runs[at - 1]?.text ?? '';
    if (position > 0) return superscript(text, before);
    return position < 0 ? subscript(text, before) : text;
  });
  return parts.join('').replace(/([´¨ˆ˜¸])(\p{L})/gu, (_, accent, letter) => (letter + ACCENTS[accent]).normalize());
}

/** The wide gaps in a row, but for one after a bullet or an item's number. */
function gapsIn(row: Span[]): Gap[] {
  return row.slice(1).flatMap((next, at) => {
    const { text, right, size } = row[at];
    const gap = { left: right, right: next.left, size: Math.max(size, next.size), next };
    const followsMarker = at === 0 && (MARKER.exec(text)?.[0] === text || /^\d+$/.test(text));
    return gap.right - gap.left > (followsMarker ? MAX_JUSTIFIED_GAP : MIN_GUTTER) * gap.size ? [gap] : [];
  });
}

/** Justified text has wide gaps too, but they do not line up with those of the rows above and below. */
function isGutter({ left, right, size }: Gap, nearby: Gap[]): boolean {
  const linesUp = (other: Gap) =>
    Math.abs(other.right - right) < 0.05 || Math.min(right, other.right) - Math.max(left, other.left) > CELL_GAP * size;
  return right - left > MAX_JUSTIFIED_GAP * size || nearby.slice(0, MAX_CELLS).some(linesUp);
}

/** A table may have a label beside a cell of several lines. A speaker's name or a "Q." is part of its paragraph. */
function isAfterLabel({ next }: Gap, row: Span[], below: Span[] | undefined): boolean {
  return next === row[1] && Math.abs((below?.[0].left ?? 0) - next.left) < 0.05 && /\p{L}{3}$/u.test(row[0].text);
}

/** Gutters part a table's cells, or the lines of columns that stand side by side. */
function splitRow(row: Span[], starts: Span[]): Line[] {
  const cells: Span[][] = [[]];
  for (const span of row) {
    if (span === starts[cells.length - 1]) cells.push([]);
    cells.at(-1)!.push(span);
  }
  const lines = cells.map((cell) => lineOf(cell));
  return lines.length === 1 || lines.some(isProse) ? lines : [lineOf(row, starts)];
}

/** Whether a line is long enough, in width and in words, to be running text. An entry in the contents is not. */
export function isProse({ text, left, right, size }: Line): boolean {
  const hasWords = (text.match(/\p{L}+/gu)?.length ?? 0) > 2 || UNSPACED.test(text);
  return right - left > 8 * size && hasWords && !DOT_LEADER.test(text);
}
