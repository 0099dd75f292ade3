// From paragraphs to plain text, with `#` before the headings.

import { UNSPACED } from './lines.js';
import { isRow, isSameSize } from './paragraphs.js';
import type { Line, Paragraph, Style } from './types.js';

const MAX_HEADING = 160;

export function write(paragraphs: Paragraph[], body: Style): { text: string; title: string | undefined } {
  // Some fonts give every hyphen as a soft one, so that it says nothing of a broken word.
  const areAllSoft = paragraphs.some(({ lines }) => lines.some(({ text }) => /\u00ad./.test(text)));
  const texts = paragraphs.map(({ lines }) =>
    joinLines(lines.map((line) => (areAllSoft ? { ...line, text: line.text.replaceAll('\u00ad', '-') } : line))),
  );
  const sizes = paragraphs.map(({ lines }, at) =>
    isHeading(lines, texts[at], paragraphs[at + 1]?.lines[0], body) ? Math.round(lines[0].size) : 0,
  );
  const ranked = [...new Set(sizes)].sort((a, b) => b - a);
  const blocks = texts.map((text, at) => {
    if (!sizes[at]) return text;
    return `${'#'.repeat(Math.min(ranked.indexOf(sizes[at]) + 1, 6))} ${onOneLine(text, texts)}`;
  });

  const largest = sizes.indexOf(ranked[0]);
  const isTitle =
    ranked[0] > body.size && paragraphs[largest].isOnFirstPage && sizes.lastIndexOf(ranked[0]) === largest;
  return { text: blocks.join('\n\n'), title: isTitle ? onOneLine(texts[largest], texts) : undefined };
}

/** A heading is short and no sentence. It is in larger type, or in a font of its own above running text. */
function isHeading(lines: Line[], text: string, next: Line | undefined, body: Style): boolean {
  const [first] = lines;
  if (text.length > MAX_HEADING || isRow(first) || !/\p{L}{2}/u.test(text) || /[.,;。]["”’]?$/.test(text)) return false;
  if (first.size > 1.12 * body.size) return true;
  const hasOwnFont = lines.every(({ spans }) => spans.every(({ font }) => font !== body.font));
  const isAboveProse = next?.font === body.font && isSameSize(next, body) && !/^\p{Ll}/u.test(next.text);
  const isWords = /^[\d. ]*\p{Lu}[^=;{}<>_]*[^:]$/u.test(text);
  return first.size > 0.94 * body.size && lines.length <= 2 && hasOwnFont && isAboveProse && isWords;
}

/** A hyphen at the end of a heading's line is the author's if the text has the same word elsewhere. */
function onOneLine(heading: string, texts: string[]): string {
  return heading.replace(/(\p{L}+)-\n(\p{L}+)/gu, (_, start: string, end: string) => {
    const has = (word: string) => texts.slice(0, 500).some((text) => text.includes(word));
    return has(`${start.slice(1)}-${end}`) || (has(` ${end} `) && !has(start.slice(1) + end))
      ? `${start}-${end}`
      : start + end;
  });
}

function joinLines(lines: Line[]): string {
  const parts = lines.map(({ text }, at) => {
    const next = lines[at + 1]?.text;
    if (next === undefined) return text;
    if (isRow(lines[at])) return `${text}\n`;
    if (text.endsWith('\u00ad')) return text.slice(0, -1);
    // The line break stays, since the summarizer knows "inves-tigation" from "well-known" by its vocabulary.
    if (/\p{L}[-‐]$/u.test(text) && /^\p{Ll}/u.test(next)) return `${text.slice(0, -1)}-\n`;
    const isJoined = /\S[-‐–—/]$/.test(text) || (UNSPACED.test(text.slice(-1)) && UNSPACED.test(next[0]));
    return isJoined ? text : `${text} `;
  });
  return parts.join('').replace(/^[\uf000-\uf0ff]/, '•');
}
