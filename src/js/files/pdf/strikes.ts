// Struck-out text. A PDF has no such style: it draws a rule over the text, or has an annotation that does.

import { AnnotationType, OPS, Util, type PDFPageProxy } from 'pdfjs-dist';
import { greatest, least, sum } from './statistics.js';
import type { Span } from './types.js';
import type { GraphicsState } from './watcher.js';

/** The least and greatest coordinates of a shape: left, top, right and bottom, once it is in the reader's frame. */
type Box = number[];

export interface Rule {
  left: number;
  right: number;
  y: number;
  thickness: number;
}

/** In points. */
const MAX_THICKNESS = 4;
/** A page with more is a map or a chart. */
const MAX_RULES = 5000;
/** How far a strike may reach past its text, over spaces, in ems. */
const MAX_OVERHANG = 1.5;

/** Gathers the thin shapes that a page paints, in the PDF's own frame. */
export class ThinShapes {
  readonly boxes: Box[] = [];
  #path: Box[] = [];

  onOperator(operator: number, operands: number[], state: GraphicsState): void {
    if (operator === OPS.setLineWidth) state.lineWidth = operands[0];
    if (operator < OPS.moveTo || operator > OPS.endPath || this.boxes.length > MAX_RULES) return;
    if (operator <= OPS.rectangle) return this.#extend(operator, operands, state.ctm);
    const isStroked = operator !== OPS.fill && operator !== OPS.eoFill;
    const [a, b, c, d] = state.ctm;
    const stroke = isStroked ? (state.lineWidth ?? 1) * Math.sqrt(Math.abs(a * d - b * c)) : 0;
    for (const [x0, y0, x1, y1] of operator === OPS.endPath ? [] : this.#path) {
      if (Math.min(x1 - x0, y1 - y0) + stroke > MAX_THICKNESS) continue;
      const [dx, dy] = x1 - x0 > y1 - y0 ? [0, stroke / 2] : [stroke / 2, 0];
      this.boxes.push([x0 - dx, y0 - dy, x1 + dx, y1 + dy]);
    }
    this.#path = [];
  }

  #extend(operator: number, operands: number[], ctm: number[]): void {
    const [x, y, width, height] = operands;
    if (operator === OPS.moveTo || operator === OPS.rectangle) this.#path.push(emptyBox());
    const box = this.#path.at(-1);
    if (box) include(box, operator === OPS.rectangle ? [x, y, x + width, y + height] : operands, ctm);
  }
}

/** The boxes that a page's StrikeOut annotations cover, in the PDF's own frame. It is slow on a page of links. */
export async function annotatedStrikes(page: PDFPageProxy): Promise<Box[]> {
  // Damaged annotations are no reason to refuse the text.
  const annotations: { annotationType: number; quadPoints?: Float32Array }[] = await page
    .getAnnotations()
    .catch(() => []);
  return annotations.flatMap(({ annotationType, quadPoints }) => {
    if (annotationType !== AnnotationType.STRIKEOUT || !quadPoints) return [];
    return Array.from({ length: Math.min(quadPoints.length / 8, MAX_RULES) }, (_, at) => {
      const [x0, y0, , , , , x1, y1] = quadPoints.subarray(8 * at);
      return [x0, y0, x1, y1];
    });
  });
}

/** @param frame From the PDF's frame to the reader's. */
export function strikesOf(spans: Span[], shapes: Box[], annotated: Box[], frame: number[]): Rule[] {
  const ruleOf = (box: Box): Rule => {
    const [left, top, right, bottom] = include(emptyBox(), box, frame);
    return { left, right, y: (top + bottom) / 2, thickness: bottom - top };
  };
  const rules = shapes.map(ruleOf).filter(({ left, right, thickness }) => right - left > thickness);
  return [
    ...joinPieces(rules).filter((rule) => isStrike(rule, spans)),
    ...annotated.slice(0, MAX_RULES).map((box) => ({ ...ruleOf(box), thickness: 0 })),
  ];
}

/** Whether a strike passes through the middle of a glyph, given the transforms from its ems to the reader's frame. */
export function isStruck(strikes: Rule[], width: number, glyphToPage: number[], frame: number[]): boolean {
  const [a, , c, d, left, baseline] = Util.transform(frame, glyphToPage);
  const [x, size] = [left + (a * width) / 2, Math.hypot(c, d)];
  return strikes.some((rule) => rule.left < x && x < rule.right && isAtMidHeight(rule, baseline, size));
}

/** An underline is below the baseline, and a table's rule or a bar is above the small letters. */
function isAtMidHeight({ y, thickness }: Rule, baseline: number, size: number): boolean {
  return baseline - y > 0.14 * size && baseline - y < 0.48 * size && thickness < 0.16 * size;
}

/** A strike starts and ends with its text. A chart's grid, or a divider behind a label, runs on past it. */
function isStrike(rule: Rule, spans: Span[]): boolean {
  const crossed = spans.filter(
    ({ left, right, baseline, size }) => left < rule.right && rule.left < right && isAtMidHeight(rule, baseline, size),
  );
  const covered = sum(crossed.map(({ left, right }) => Math.min(right, rule.right) - Math.max(left, rule.left)));
  return (
    covered > (rule.right - rule.left) / 2 &&
    least(crossed.map(({ left, size }) => left - MAX_OVERHANG * size)) < rule.left &&
    greatest(crossed.map(({ right, size }) => right + MAX_OVERHANG * size)) > rule.right
  );
}

/** TeX draws a strike a word at a time, and a table's rule may come a cell at a time. */
function joinPieces(pieces: Rule[]): Rule[] {
  const levelOf = ({ y }: Rule) => Math.round(4 * y);
  const rules: Rule[] = [];
  for (const piece of pieces.sort((a, b) => levelOf(a) - levelOf(b) || a.left - b.left)) {
    const last = rules.at(-1);
    const isTouching = last && levelOf(last) === levelOf(piece) && piece.left < last.right + 0.5;
    if (isTouching) last.right = Math.max(last.right, piece.right);
    else rules.push(piece);
  }
  return rules;
}

const emptyBox = (): Box => [Infinity, Infinity, -Infinity, -Infinity];

/** Grows a box to hold some points, given as x and y in turn, after a transform. */
function include(box: Box, points: number[], [a, b, c, d, e, f]: number[]): Box {
  for (let at = 0; at < points.length; at += 2) {
    const x = a * points[at] + c * points[at + 1] + e;
    const y = b * points[at] + d * points[at + 1] + f;
    box[0] = Math.min(box[0], x);
    box[1] = Math.min(box[1], y);
    box[2] = Math.max(box[2], x);
    box[3] = Math.max(box[3], y);
  }
  return box;
}
