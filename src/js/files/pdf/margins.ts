// Running headers and footers, page numbers and stamps, which would otherwise land inside the sentence that crosses
// from one page to the next.

import { isAtEdge } from './lines.js';
import { startsWithRaisedMark } from './notes.js';
import { least, tally } from './statistics.js';
import type { Line, Page, Style } from './types.js';

/** The share of a page's height, at the top and at the bottom, in which to look. */
const MARGIN = 0.17;
const MAX_ROWS = 3;

const PAGE_NUMBER = /^[-–—[(\s]*(\p{L}+\.? )?(\d{1,4}|[ivxlc]{1,6})(\s*(\/|\p{L}{2,3})\s*\d+)?[-–—\])\s]*$/u;
const SENTENCE_END = /[\p{Ll})”][.!?:;,]["”’)]?$|。$/u;

/** The lines on one baseline near an edge of a page. */
interface Row {
  page: Page;
  lines: Line[];
  text: string;
  size: number;
  isTop: boolean;
  /** The distance from that edge. */
  depth: number;
}

export function dropMargins(pages: Page[], body: Style): void {
  const edges = pages.flatMap((page) => [true, false].map((isTop) => detachedRows(page, isTop)));
  const isMarginal = marginalTest(edges.flat(), pages, body);
  const dropped = new Set<Line>();
  for (const rows of edges) {
    for (const row of rows) {
      // Nothing further in than a line of the text is in the margin, unless that line is small print.
      if (isMarginal(row)) row.lines.forEach((line) => dropped.add(line));
      else if (row.size >= 0.95 * body.size) break;
    }
  }
  const isStamp = stampTest(pages);
  for (const page of pages) page.lines = page.lines.filter((line) => !dropped.has(line) && !isStamp(line, page));
}

/** The outermost rows of a page, if a gap wider than that between lines parts them from the rest. */
function detachedRows(page: Page, isTop: boolean): Row[] {
  const rows: Row[] = [];
  const inwards = [...page.lines].sort((a, b) => depthOf(a, page, isTop) - depthOf(b, page, isTop));
  for (const line of inwards) {
    const depth = depthOf(line, page, isTop);
    const last = rows.at(-1);
    if (last && depth - last.depth < line.size / 2) {
      last.lines.push(line);
      last.text += `\t${line.text}`;
    } else if (rows.push({ page, lines: [line], text: line.text, size: line.size, isTop, depth }) > MAX_ROWS) break;
  }
  const isLastDetached = ({ depth, size }: Row, at: number) => {
    const next = rows[at + 1];
    const isApart = !next || next.depth - depth > 1.6 * Math.min(size, next.size);
    return at < MAX_ROWS && depth < MARGIN * page.height && isApart;
  };
  return rows.slice(0, rows.map(isLastDetached).lastIndexOf(true) + 1);
}

function marginalTest(rows: Row[], pages: Page[], body: Style): (row: Row) => boolean {
  const placeOf = ({ isTop, depth }: Row) => `${isTop} ${Math.round(depth / 4)}`;
  const wordingOf = (row: Row) => `${placeOf(row)} ${row.text.replace(/[\d\s]+/g, '')}`;
  const [places, wordings] = [tally(rows, placeOf), tally(rows, wordingOf)];
  const isSmall = ({ size }: Row) => size < 0.95 * body.size;
  const isLarge = ({ size }: Row) => size > 1.1 * body.size;
  const hasNumber = ({ text }: Row) => text.split('\t').some((cell) => PAGE_NUMBER.test(cell));
  const isLikeProse = ({ text }: Row) => /^\p{Ll}|[^\t]{70}/u.test(text) || SENTENCE_END.test(text);
  // Two pages may start with the same heading, or the same last word of a paragraph.
  const isRepeated = (row: Row) => {
    const mayBeChance = isLarge(row) || (!isSmall(row) && isLikeProse(row) && row.text.length < 20);
    return wordings.get(wordingOf(row))! > (mayBeChance ? Math.max(2, pages.length / 2) : 1);
  };
  const mayBeMarginal = (row: Row) =>
    isRepeated(row) || isSmall(row) || (!isLarge(row) && (hasNumber(row) || !isLikeProse(row)));

  // How near each edge the document's own text comes.
  const candidates = new Set(rows.filter(mayBeMarginal).flatMap(({ lines }) => lines));
  const [bottom, top] = [false, true].map((isTop) => {
    const nearest = (page: Page) =>
      least(page.lines.filter((line) => !candidates.has(line)).map((line) => depthOf(line, page, isTop)));
    return least(pages.map(nearest));
  });

  return (row) => {
    if (!mayBeMarginal(row) || row.lines.some(startsWithRaisedMark)) return false;
    if (isRepeated(row) || PAGE_NUMBER.test(row.text)) return true;
    if (row.depth > (row.isTop ? top : bottom) - row.size) return false;
    // A header that changes from page to page keeps its place.
    const isShared = places.get(placeOf(row))! > 1;
    const isFarOut = row.depth < 0.065 * row.page.height;
    return isShared || isFarOut || hasNumber(row) || (isSmall(row) && isAtEdge(row.lines[0], row.page));
  };
}

/** A stamp is a line that every page of a scan has, wherever it stands. */
function stampTest(pages: Page[]): (line: Line, page: Page) => boolean {
  const pictures = pages.filter(({ isPicture }) => isPicture);
  const wordingOf = ({ text }: Line) => text.replace(/\d+/g, '');
  const counts = tally(
    pictures.flatMap(({ lines }) => [...new Set(lines.map(wordingOf))]),
    (wording) => wording,
  );
  return (line, page) =>
    page.isPicture && (isAtEdge(line, page) || counts.get(wordingOf(line))! > Math.max(1, pictures.length / 2));
}

function depthOf({ baseline }: Line, { height }: Page, isTop: boolean): number {
  return isTop ? baseline : height - baseline;
}
