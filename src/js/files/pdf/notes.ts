// Footnotes and their marks, which would otherwise land inside sentences.

import { isRaised, lineOf, overlap } from './lines.js';
import type { Line, Span, Style } from './types.js';

const MARK = /^(\d{1,3}|[*∗†‡§¶]+|[a-z]|[ivx]+)$/;
const LEADING_MARK = /^[[(]?(\d{1,3}(?!\d|[.,]\d)|[*∗†‡§¶]+)/;

/** A superscript that may point to a note. */
interface Call {
  line: Line;
  span: Span;
  /** How sure that is, by what it follows. After a digit or a unit it may be an exponent. */
  likelihood: number;
}

/** Takes a page's lines in reading order. */
export function dropFootnotes(lines: Line[], body: Style): Line[] {
  const calls = lines.flatMap(callsIn).sort((a, b) => b.likelihood - a.likelihood);
  const isSmall = (line: Line) => line.size < 0.95 * body.size;
  const notes = new Set<Line>();
  const marks = new Set<Span>();

  for (const line of lines) {
    const [first] = line.spans;
    const isMarkRaised = isRaised(first, line) && MARK.test(first.text.trim());
    const mark = isMarkRaised ? first.text.trim() : LEADING_MARK.exec(line.text)?.[1];
    if (!mark || !(isMarkRaised || isSmall(line))) continue;
    const call = calls.find(
      (call) => call.span.text.trim() === mark && !notes.has(call.line) && call.line.baseline !== line.baseline,
    );
    if (!call && !(isMarkRaised && isSmall(line))) continue;
    if (!notes.has(line)) {
      const column = lines.filter((other) => overlap(other, line));
      const below = column.filter(({ baseline }) => baseline >= line.baseline);
      const above = column.filter(({ baseline }) => baseline < line.baseline).sort((a, b) => b.baseline - a.baseline);
      if (!isAtFoot(line, above, below)) continue;
      for (const note of [...below, ...(isSmall(line) ? continuedNote(line, above) : [])]) notes.add(note);
    }
    if (call) marks.add(call.span);
  }
  return lines.filter((line) => !notes.has(line)).map((line) => withoutSpans(line, marks));
}

function callsIn(line: Line): Call[] {
  return line.spans.flatMap((span, at) => {
    if (at === 0 || !isRaised(span, line)) return [];
    const before = line.spans[at - 1].text;
    const likelihood = /[.,;:!?”"’]$/.test(before) ? 3 : /\p{L}{3}$/u.test(before) ? 2 : /\d{4}$/.test(before) ? 1 : 0;
    return [{ line, span, likelihood }];
  });
}

/** Notes have text above them, a gap or a change of size before them, and nothing larger below. */
function isAtFoot(line: Line, above: Line[], below: Line[]): boolean {
  if (!above.length || below.some(({ size }) => size > 1.05 * line.size)) return false;
  return above.some(({ size }) => size > 1.05 * line.size) && above[0].size > 1.05 * line.size
    ? true
    : line.baseline - above[0].baseline > 1.4 * line.size || continuedNote(line, above).length > 0;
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
  return lineOf(line.spans.map((span) => (dropped.has(span) ? { ...span, text: '' } : span)));
}
