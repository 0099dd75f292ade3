// Good fonts have raised digits and letters of their own. A PDF sets them on the baseline at full size, and names them
// as the plain ones, so only their outlines tell 10⁶ from 106.

import { OPS } from 'pdfjs-dist';
import { outlineOf } from 'pdfjs-dist/build/pdf.worker.mjs';
import { greatest, least } from './statistics.js';
import type { Font, Glyph } from './watcher.js';

type Shift = 'raised' | 'lowered' | undefined;

const ON_BASELINE = /^[\dA-Za-z.,()]$/;
const SIGN = /^[+−–=-]$/;
/** How many points follow each command of an outline: move, line, cubic curve, quadratic curve and close. */
const POINTS = [1, 1, 3, 2, 0];

const shifts = new WeakMap<Glyph, Shift>();

export function shiftOf(font: Font, glyph: Glyph): Shift {
  if (!shifts.has(glyph)) shifts.set(glyph, measure(font, glyph));
  return shifts.get(glyph);
}

function measure(font: Font, glyph: Glyph): Shift {
  const isSign = SIGN.test(glyph.unicode);
  const heights = isSign || ON_BASELINE.test(glyph.unicode) ? heightsIn(font, glyph) : [];
  if (!heights.length) return undefined;
  const [bottom, top] = [least(heights), greatest(heights)];
  // An ordinary sign is centred at up to 0.4 em.
  if (isSign) return bottom + top > 0.95 && top < 1.1 ? 'raised' : undefined;
  if (bottom > 0.15 && bottom > top / 4) return 'raised';
  // Old-style digits hang below the line too, but reach as high as an x.
  return /\d/.test(glyph.unicode) && bottom < -0.05 && top > 0.1 && top < 0.35 ? 'lowered' : undefined;
}

/** How far the points of a glyph's outline are above the baseline, in ems. */
function heightsIn(font: Font, glyph: Glyph): number[] {
  const drawing = font.charProcOperatorList?.get(glyph.operatorListId);
  if (drawing?.fnArray[0] === OPS.setCharWidthAndBounds) {
    const [, , , bottom, , top] = drawing.argsArray[0];
    return [bottom, top].map((height) => height * (font.fontMatrix?.[3] ?? 0.001));
  }
  if (!font.data) return [];
  const heights: number[] = [];
  try {
    const outline = outlineOf(font, glyph);
    for (let at = 0; at < outline.length; at += 1 + 2 * POINTS[outline[at]]) {
      // A curve's last point is on the outline, and the others only steer it.
      if (POINTS[outline[at]]) heights.push(outline[at + 2 * POINTS[outline[at]]]);
    }
  } catch {
    // A font whose outlines are damaged still names its letters.
  }
  return heights;
}
