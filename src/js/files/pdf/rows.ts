// Gathers the spans that stand on one baseline.

import { commonest, least, lengthOf } from './statistics.js';
import type { Span } from './types.js';

interface Row {
  /** The span in the largest type, which sets the baseline. */
  anchor: Span;
  spans: Span[];
}

/** How far back to look for a span's neighbour, so that a crowded page takes no more than linear time. */
const MAX_ROWS = 200;
const MAX_SPANS = 100;

export function rowsOf(spans: Span[]): Span[][] {
  const rows: Row[] = [];
  let previous: Span | undefined;
  for (const span of joinDropCaps(dropLineNumbers(spans))) {
    // Text is drawn twice to make it bold, or to give it a shadow.
    const moved = previous ? Math.hypot(previous.left - span.left, previous.baseline - span.baseline) : Infinity;
    if (previous?.text === span.text && moved < 1) continue;
    previous = span;
    const row = rowFor(span, rows);
    if (!row) rows.push({ anchor: span, spans: [span] });
    else if (row.spans.push(span) && span.size > row.anchor.size) row.anchor = span;
  }
  return rows.map((row) => row.spans.sort((a, b) => a.left - b.left));
}

/** Usually the latest row. But a browser draws positioned text, such as most superscripts, after all the rest. */
function rowFor(span: Span, rows: Row[]): Row | undefined {
  const isLevel = ({ anchor }: Row) =>
    Math.abs(span.baseline - anchor.baseline) < 0.6 * Math.max(span.size, anchor.size);
  const touches = (other: Span) =>
    [span.left - other.right, other.left - span.right].some((gap) => Math.abs(gap / span.size - 0.2) < 0.35);
  // A line that overruns its column touches the next one, but seldom in the same size and on the same baseline.
  const matches = ({ size, baseline }: Span) =>
    size === span.size ? Math.abs(baseline - span.baseline) < 0.5 : span.size < size && span.text.length < 12;
  const isBeside = (row: Row) => isLevel(row) && row.spans.slice(-MAX_SPANS).some(touches);
  const latest = rows.at(-1);
  if (!latest || isBeside(latest)) return latest;
  const earlier = rows.slice(-MAX_ROWS).find((row) => matches(row.anchor) && isBeside(row));
  return earlier ?? (isLevel(latest) ? latest : undefined);
}

/** Court papers and manuscripts number their lines in the margin. */
function dropLineNumbers(spans: Span[]): Span[] {
  const isNumber = ({ text }: Span) => /^\d{1,4}$/.test(text);
  const margin = least(spans.filter((span) => !isNumber(span) && span.text.length > 20).map(({ left }) => left));
  const numbers = spans.filter((span) => isNumber(span) && span.right < margin - span.size / 2);
  const counted = numbers.filter((span, at) => Number(span.text) === Number(numbers[at - 1]?.text) + 1);
  const dropped = new Set(counted.length >= 5 ? numbers : []);
  return spans.filter((span) => !dropped.has(span));
}

/** A drop cap stands on the baseline of a later line than the one that it begins. */
function joinDropCaps(spans: Span[]): Span[] {
  const usual = commonest(spans, ({ size }) => size, lengthOf) ?? 0;
  const caps = spans.filter(({ text, size }) => size > 1.8 * usual && /^[“"‘]?\p{Lu}$/u.test(text));
  const joined = new Set<Span>();
  for (const cap of caps.slice(0, 20)) {
    const first = spans.find(
      ({ left, baseline, size }) =>
        size < cap.size / 1.8 &&
        Math.abs(left - cap.right) < 1.5 * size &&
        baseline > cap.baseline - cap.size &&
        baseline < cap.baseline + 1,
    );
    if (!first) continue;
    Object.assign(first, { text: cap.text + first.text, left: cap.left });
    joined.add(cap);
  }
  return spans.filter((span) => !joined.has(span));
}
