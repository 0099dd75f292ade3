// The order in which a page is read. It is the order of drawing, except where the layout says otherwise: some programs
// draw two columns a row at a time, or the right one first.

import { isRightToLeft, overlap } from './lines.js';
import type { Line } from './types.js';

/** Lines that follow each other down the page. */
interface Block {
  lines: Line[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A page with more blocks is a map or a chart, and is left in the order of drawing. */
const MAX_BLOCKS = 150;
/** In ems, from baseline to baseline. It spans double spacing, and the gap between paragraphs. */
const MAX_STEP = 3;

export function orderLines(lines: Line[]): Line[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const { left, right, baseline } = line;
    const block = blockAbove(line, blocks);
    if (block) {
      block.lines.push(line);
      Object.assign(block, { left: Math.min(block.left, left), right: Math.max(block.right, right), bottom: baseline });
    } else if (blocks.push({ lines: [line], left, right, top: baseline, bottom: baseline }) > MAX_BLOCKS) {
      return lines;
    }
  }
  const isMirrored = isRightToLeft(lines.map(({ text }) => text).join(''));
  return sortBlocks(blocks, isMirrored).flatMap((block) => block.lines);
}

function blockAbove(line: Line, blocks: Block[]): Block | undefined {
  const above = blocks.filter((block) => block.bottom < line.baseline && overlap(block, line));
  const [nearest, ...others] = above.sort((a, b) => b.bottom - a.bottom);
  if (!nearest || line.baseline - nearest.bottom > MAX_STEP * line.size) return undefined;
  // A line under two columns belongs to neither.
  if (others.some((other) => other.bottom >= nearest.top)) return undefined;
  // Columns under a wide paragraph start blocks of their own.
  const last = nearest.lines.at(-1)!;
  const isNarrower = line.right - line.left < 0.6 * (nearest.right - nearest.left);
  if (isNarrower && line.baseline - last.baseline > 1.5 * line.size) return undefined;
  return overlap(last, line) || !isNarrower ? nearest : undefined;
}

/** Takes each time the first drawn of the blocks that no other must precede. */
function sortBlocks(blocks: Block[], isMirrored: boolean): Block[] {
  const isColumn = ({ lines, left, right }: Block) => lines.length > 1 && right - left > 10 * lines[0].size;
  const columns = blocks.filter(isColumn);
  const isBeside = (a: Block, b: Block) => a.top <= b.bottom && b.top <= a.bottom;
  const precedes = (a: Block, b: Block) => {
    if (overlap(a, b)) return a.top < b.top;
    if (a.left < b.left === isMirrored) return false;
    if (isBeside(a, b)) return true;
    // The foot of a column comes before the head of the next, unless something spans both between them.
    const isBetween = (c: Block) => c.top > b.top && c.top < a.top && overlap(c, a) && overlap(c, b);
    const isInColumn = (block: Block) => isColumn(block) || columns.some((column) => isUnder(block, column));
    return a.top > b.top && isColumn(b) && isInColumn(a) && !blocks.some(isBetween);
  };
  const isUnder = (block: Block, column: Block) =>
    block.left > column.left - 2 &&
    block.right < column.right + 2 &&
    blocks.some((other) => other !== column && isColumn(other) && isBeside(other, column));

  const waiting = new Map(blocks.map((b) => [b, blocks.filter((a) => a !== b && precedes(a, b))]));
  const sorted: Block[] = [];
  while (waiting.size) {
    const entries = [...waiting];
    const [next] = entries.find(([, earlier]) => !earlier.some((block) => waiting.has(block))) ?? entries[0];
    sorted.push(next);
    waiting.delete(next);
  }
  return sorted;
}
