// Footnotes and their marks, which would otherwise land inside sentences.

import { isRaised, lineOf, overlap, SENTENCE_END } from './lines.js';
import type { Line, Span, Style } from './types.js';

const MARK = /^(\d{1,3}|[*∗†‡§¶]+|[a-z]|[ivx]+)$/;
const LEADING_MARK = /^[[(]?(\d{1,3}(?!\d|[.,]\d)|[*∗†‡§¶]+)/;

// A font's own raised digits stand on the baseline. They read as plain digits if the PDF lacks their outlines.
const LEADING_RAISED_DIGITS = /^([⁰¹²³⁴-⁹]|\d{1,3}\p{Lu}\p{Ll})/u;
const RAISED_DIGITS = /(?<=\S)[⁰¹²³⁴-⁹]+|(?<=\p{Ll}|[\p{L}”"’)][.,;:”"’)]|\d{4}[.,])\d{1,3}(?![\d\p{L}]|[.,]\d)/gu;

/** A page with more lines is a map or a chart. */
const MAX_LINES = 1000;

/** What may be a mark in the text that points to a note. */
interface Call {
  line: Line;
  span: Span;
  mark: string;
  /** Where the mark is in the span's text. */
  start: number;
  /** How sure that is, by what it follows. After a digit or a unit it may be an exponent. */
  likelihood: number;
}

/** Takes each page's lines in reading order. */
export function dropFootnotes(pages: Line[][], body: Style): Line[][] {
  let lastNote: Line | undefined;
  return pages.map((lines) => {
    if (lines.length > MAX_LINES) return lines;
    const { notes, calls } = findNotes(lines, body, lastNote);
    lastNote = lines.filter((line) => notes.has(line)).at(-1);
    return lines.filter((line) => !notes.has(line)).map((line) => withoutMarks(line, calls));
  });
}

export function startsWithRaisedMark(line: Line): boolean {
  return LEADING_RAISED_DIGITS.test(line.text) || raisedMarkOf(line) !== undefined;
}

function findNotes(lines: Line[], body: Style, lastNote: Line | undefined) {
  const candidates = lines.flatMap(callsIn).sort((a, b) => b.likelihood - a.likelihood);
  const notes = new Set<Line>();
  const calls = new Set<Call>();
  for (const [at, line] of lines.entries()) {
    if (line.size > 1.05 * body.size) continue;
    const isSmall = line.size < 0.95 * body.size;
    const isMarkRaised = startsWithRaisedMark(line);
    const mark = isSmall || isMarkRaised ? markOf(line) : undefined;
    const call = candidates.find((call) => call.mark === mark && call.line !== line && !notes.has(call.line));
    const isRunOver = isSmall && lines[at - 1]?.size > line.size && continues(line, lastNote);
    if (!notes.has(line) && (call || (isMarkRaised && isSmall) || isRunOver)) {
      for (const note of notesFrom(line, lines, isSmall, lastNote !== undefined)) notes.add(note);
    }
    if (!notes.has(line)) continue;
    lastNote = line;
    if (call) calls.add(call);
  }
  return { notes, calls: [...calls] };
}

/** A long note runs over to the foot of the next column or page. */
function continues(line: Line, note: Line | undefined): boolean {
  return note?.size === line.size && (!SENTENCE_END.test(note.text) || /^\p{Ll}/u.test(line.text));
}

function raisedMarkOf(line: Line): string | undefined {
  const [first] = line.spans;
  return isRaised(first, line) ? MARK.exec(first.text.trim())?.[0] : undefined;
}

function markOf(line: Line): string | undefined {
  return raisedMarkOf(line) ?? LEADING_MARK.exec(line.text.normalize('NFKC'))?.[1];
}

function callsIn(line: Line): Call[] {
  return line.spans.flatMap((span, at) => {
    const previous = line.spans[at - 1];
    const call = (mark: string, start: number, before: string) => {
      const likelihood = [/\d{4}$/, /\p{L}{3}$/u, /[.,;:!?”"’]$/].findIndex((ending) => ending.test(before.slice(-4)));
      return { line, span, mark: mark.normalize('NFKC'), start, likelihood };
    };
    if (isRaised(span, line)) return previous ? [call(span.text.trim(), span.text.search(/\S/), previous.text)] : [];
    const attached = previous && span.left - previous.right < 0.1 * line.size ? previous.text : '';
    const text = attached + span.text;
    return [...text.matchAll(RAISED_DIGITS)]
      .filter(({ index }) => index >= attached.length)
      .map(({ 0: mark, index }) => call(mark, index - attached.length, text.slice(0, index)));
  });
}

/**
 * The notes of a column, given one that has a mark. They have a gap or a change of size above them, and only notes
 * below. Authors' addresses have marks too, but an abstract follows them.
 */
function notesFrom(line: Line, lines: Line[], isSmall: boolean, mayRunOver: boolean): Line[] {
  const column = lines.filter((other) => overlap(other, line)).sort((a, b) => a.baseline - b.baseline);
  const at = column.indexOf(line);
  const isLarger = ({ size }: Line) => size > 1.05 * line.size;
  const gapAbove = (at: number) => (column[at].baseline - column[at - 1].baseline) / line.size;
  if (at < 1 || column.slice(at).some(isLarger)) return [];
  const other = column.findIndex((next, index) => index > at && gapAbove(index) > 2.6 && !markOf(next));
  if (other > 0 && column.length - other > 3) return [];

  // The end of the note before may stand above this one, in the same type and with no mark.
  const maxGap = isSmall ? 2.5 : 1.4;
  let first = at;
  while (mayRunOver && first > 0 && !isLarger(column[first - 1]) && gapAbove(first) < maxGap) first -= 1;
  const isSetOff = (at: number) => at > 0 && (isLarger(column[at - 1]) ? isSmall : gapAbove(at) > 1.4);
  const start = [first, at].find(isSetOff);
  return start ? column.slice(start) : [];
}

function withoutMarks(line: Line, calls: Call[]): Line {
  const own = calls.filter((call) => call.line === line).sort((a, b) => b.start - a.start);
  if (!own.length || line.text.includes('\t')) return line;
  const cut = (text: string, { start, mark }: Call) => text.slice(0, start) + text.slice(start + mark.length);
  // A span keeps its width, so that no space appears between a word and the stop after its mark.
  return lineOf(
    line.spans.map((span) => ({ ...span, text: own.filter((call) => call.span === span).reduce(cut, span.text) })),
  );
}
