// A TrueType font whose glyphs are boxes, for tests that turn on where a glyph's outline lies.

/** @param {number[]} values */
const words = (...values) => Buffer.from(Int16Array.from(values).buffer).swap16();

/** @param {number[][]} glyphs The bottom and top of each, in thousandths of an em. The first has the number 1. */
export function trueTypeFont(glyphs) {
  const box = (/** @type {number[]} */ [bottom, top]) =>
    words(1, 50, bottom, 550, top, 3, 0, 0x0101, 0x0101, 50, 0, 500, 0, bottom, top - bottom, 0, bottom - top);
  const boxes = [[0, 700], ...glyphs].map(box);
  const tables = Object.entries({
    glyf: Buffer.concat(boxes),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, ...Array(8).fill(0), 0, -250, 600, 900, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 900, -250, 0, 600, ...Array(11).fill(0), boxes.length),
    hmtx: words(...boxes.flatMap(() => [600, 50])),
    loca: words(...boxes.map((_, at) => (at * boxes[0].length) / 2), (boxes.length * boxes[0].length) / 2),
    maxp: words(1, 0, boxes.length, 4, 1, 0, 0, 1, ...Array(8).fill(0)),
  });
  let end = 12 + 16 * tables.length;
  const entries = tables.flatMap(([tag, { length }]) => [
    Buffer.from(tag),
    words(0, 0, 0, (end += length) - length, 0, length),
  ]);
  return Buffer.concat([words(1, 0, tables.length, 64, 2, 32), ...entries, ...tables.map(([, table]) => table)]);
}
