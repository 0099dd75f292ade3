// The order in which a page is read. It is nearly always the order of drawing, so that is changed only where the layout
// plainly contradicts it: some programs draw columns a row at a time, or the right one first, or the title last.

import { isProse, isRightToLeft } from './lines.js';
import { commonest, greatest, least } from './statistics.js';
import type { Line } from './types.js';

/** Lines that were drawn one after another, down the page. */
interface Block {
  lines: Line[];
  left: number;
  right: number;
  top: number;
  bottom: number;
  isColumn: boolean;
}

/** A page with more blocks is a map or a chart, and is left in the order of drawing. */
const MAX_BLOCKS = 150;
/** In ems, from baseline to baseline. It spans double spacing, and the gap between paragraphs. */
const MAX_STEP = 2.6;
const MAX_COLUMNS = 8;

export function orderLines(lines: Line[]): Line[] {
  const isMirrored = isRightToLeft(lines.map(({ text }) => text).join(''));
  const runs = split(lines, (before, line) => line.baseline < before.baseline - line.size);
  const untangled = runs.flatMap((run) => untangle(run, isMirrored));
  const blocks = split(untangled, (before, { baseline, size }) => {
    const step = (baseline - before.baseline) / size;
    return step < -1 || step > MAX_STEP;
  });
  return blocks.length > MAX_BLOCKS ? untangled : sortBlocks(blocks.map(blockOf), isMirrored);
}

function split(lines: Line[], isBreak: (before: Line, line: Line) => boolean): Line[][] {
  const groups: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (at === 0 || isBreak(lines[at - 1], line)) groups.push([]);
    groups.at(-1)!.push(line);
  }
  return groups;
}

/** Parts columns whose lines take turns. */
function untangle(lines: Line[], isMirrored: boolean, columns = 1): Line[] {
  const seconds = lines.filter((line, at) => {
    const before = lines[at - 1];
    // In a table of short sentences each cell starts afresh.
    return before && before.right < line.left && isProse(before) && isProse(line) && !/^\p{Lu}/u.test(line.text);
  });
  if (seconds.length < 2 || columns === MAX_COLUMNS) return lines;
  const gutter = commonest(seconds, ({ left }) => Math.round(left))! - seconds[0].size / 2;
  const isAcross = ({ left, right }: Line) => left < gutter && right > gutter;
  return split(lines, (before, line) => isAcross(before) || isAcross(line)).flatMap((band) => {
    const sides = [band.filter(({ left }) => left < gutter), band.filter(({ left }) => left >= gutter)];
    return (isMirrored ? sides.reverse() : sides).flatMap((side) => untangle(side, isMirrored, columns + 1));
  });
}

function blockOf(lines: Line[]): Block {
  return {
    lines,
    left: least(lines.map(({ left }) => left)),
    right: greatest(lines.map(({ right }) => right)),
    top: lines[0].baseline,
    bottom: lines.at(-1)!.baseline,
    isColumn: lines.filter(isProse).length > 2,
  };
}

/** Each block in the order drawn, after any that must precede it. */
function sortBlocks(blocks: Block[], isMirrored: boolean): Line[] {
  const precedes = (a: Block, b: Block) => {
    const shared = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    if (shared > 0) return a.bottom < b.top && shared > Math.min(a.right - a.left, b.right - b.left) / 2;
    const isBeside = a.top < b.bottom && b.top < a.bottom;
    return isBeside && a.isColumn && b.isColumn && a.left < b.left !== isMirrored;
  };
  const waiting = new Set(blocks);
  const take = (block: Block): Line[] => {
    if (!waiting.delete(block)) return [];
    return [...blocks.filter((other) => precedes(other, block)).flatMap(take), ...block.lines];
  };
  return blocks.flatMap(take);
}
