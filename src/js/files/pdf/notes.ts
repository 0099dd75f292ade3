// Footnotes and their marks, which would otherwise land inside sentences.

import { isRaised, lineOf, overlap } from './lines.js';
import type { Line, Span, Style } from './types.js';

const MARK = /^(\d{1,3}|[*∗†‡§¶]+|[a-z]|[ivx]+)$/;
const RAISED_DIGITS = /^[⁰¹²³⁴-⁹]/;
const LEADING_MARK = /^[[(]?(\d{1,3}(?!\d|[.,]\d)|[*∗†‡§¶]+)/;

/** A superscript that may point to a note. */
interface Call {
  line: Line;
  span: Span;
  /** How sure that is, by what it follows. After a digit or a unit it may be an exponent. */
  likelihood: number;
}

/** A page with more lines is a map or a chart. */
const MAX_LINES = 1000;

/** Takes a page's lines in reading order. */
export function dropFootnotes(lines: Line[], body: Style): Line[] {
  if (lines.length > MAX_LINES) return lines;
  const calls = lines.flatMap(callsIn).sort((a, b) => b.likelihood - a.likelihood);
  const isSmall = (line: Line) => line.size < 0.95 * body.size;
  const notes = new Set<Line>();
  const marks = new Set<Span>();

  for (const line of lines) {
    const isMarkRaised = startsWithRaisedMark(line);
    const mark = markOf(line);
    if (!mark || !(isMarkRaised || isSmall(line)) || line.size > 1.05 * body.size) continue;
    const call = calls.find(
      (call) => call.span.text.trim() === mark && !notes.has(call.line) && call.line.baseline !== line.baseline,
    );
    if (!call && !(isMarkRaised && isSmall(line))) continue;
    if (!notes.has(line)) {
      const column = lines.filter((other) => overlap(other, line));
      const below = column.filter(({ baseline }) => baseline >= line.baseline).sort((a, b) => a.baseline - b.baseline);
      const above = column.filter(({ baseline }) => baseline < line.baseline).sort((a, b) => b.baseline - a.baseline);
      if (!isAtFoot(line, above, below)) continue;
      for (const note of [...below, ...(isSmall(line) ? continuedNote(line, above) : [])]) notes.add(note);
    }
    if (call) marks.add(call.span);
  }
  return lines.filter((line) => !notes.has(line)).map((line) => withoutSpans(line, marks));
}

export function startsWithRaisedMark(line: Line): boolean {
  return RAISED_DIGITS.test(line.text) || (isRaised(line.spans[0], line) && MARK.test(line.spans[0].text.trim()));
}

function markOf(line: Line): string | undefined {
  const [first] = line.spans;
  if (isRaised(first, line) && MARK.test(first.text.trim())) return first.text.trim();
  return LEADING_MARK.exec(line.text.normalize('NFKC'))?.[1];
}

function callsIn(line: Line): Call[] {
  return line.spans.flatMap((span, at) => {
    if (at === 0 || !isRaised(span, line)) return [];
    const before = line.spans[at - 1].text;
    const likelihood = /[.,;:!?”"’]$/.test(before) ? 3 : /\p{L}{3}$/u.test(before) ? 2 : /\d{4}$/.test(before) ? 1 : 0;
    return [{ line, span, likelihood }];
  });
}

/**
 * Notes have a gap or a change of size above them, and only notes below. Authors' addresses have marks too, but an
 * abstract follows them.
 */
function isAtFoot(line: Line, above: Line[], below: Line[]): boolean {
  const isLarger = ({ size }: Line) => size > 1.05 * line.size;
  if (!above.length || below.some(isLarger)) return false;
  const other = below.findIndex(
    (next, at) => at && next.baseline - below[at - 1].baseline > 2.4 * line.size && !markOf(next),
  );
  if (other > 0 && below.length - other > 3) return false;
  const hasGap = line.baseline - above[0].baseline > 1.4 * line.size;
  return isLarger(above[0]) || hasGap || continuedNote(line, above).length > 0;
}

/** The end of the page before's last note stands above this page's first, in the same type and with no mark. */
function continuedNote(first: Line, above: Line[]): Line[] {
  const end = above.findIndex(
    ({ size, baseline }, at) => size > 1.05 * first.size || (above[at - 1] ?? first).baseline - baseline > 2.5 * size,
  );
  return end > 0 && above[end].size > 1.05 * first.size ? above.slice(0, end) : [];
}

function withoutSpans(line: Line, dropped: Set<Span>): Line {
  if (line.text.includes('\t') || !line.spans.some((span) => dropped.has(span))) return line;
  // The mark keeps its width, so that no space appears between a word and the stop after it.
  return lineOf(line.spans.map((span) => (dropped.has(span) ? { ...span, text: span.text.replace(/\S+/, '') } : span)));
}
