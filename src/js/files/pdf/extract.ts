// What is on each page: its text with positions, and whether it is a picture.

// This comes first, since it brings the polyfills that pdf.js needs as it loads.
import { withPdf, type Item, type ReadText } from './open.js';
import { OPS, Util, type PDFPageProxy } from 'pdfjs-dist';
import { MAX_INPUT_UNITS } from '../../arguments.js';
import { shiftOf } from './glyphs.js';
import { commonest, lengthOf, sum } from './statistics.js';
import { annotatedStrikes, isStruck, strikesOf, ThinShapes } from './strikes.js';
import type { Page, Span } from './types.js';
import type { Watcher } from './watcher.js';

type ExtractedPage = Omit<Page, 'lines'> & { spans: Span[] };

/** A page with more characters than this is no bare scan, whatever is stamped on it. */
const MAX_SPARSE_PAGE = 600;

/** Fonts map Chinese characters to the radicals that look the same, and Arabic letters to their joined shapes. */
const LOOKALIKES = /[\u2f00-\u2fd5\ufb50-\ufdc7\ufe70-\ufefc]/g;

export function extract(bytes: Uint8Array, signal?: AbortSignal) {
  return withPdf(bytes, signal, async (pdf, readText) => {
    const pages: ExtractedPage[] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number += 1) {
      const page = await extractPage(await pdf.getPage(number), readText);
      pages.push(page);
      length += sum(page.spans.map(lengthOf));
      if (length > MAX_INPUT_UNITS) throw new RangeError('the PDF has over 16 million characters: split it into parts');
    }
    const { info } = await pdf.getMetadata();
    return { pages, titleField: Reflect.get(info, 'Title') as unknown };
  });
}

async function extractPage(page: PDFPageProxy, readText: ReadText): Promise<ExtractedPage> {
  const shapes = new ThinShapes();
  let hasStrikeOut = false;
  const items = await readText(page, {
    onAnnotation: (subtype) => (hasStrikeOut ||= subtype === 'StrikeOut'),
    onOperator: shapes.onOperator.bind(shapes),
    traitOf: shiftOf,
  });
  // Text in another direction than the rest is a watermark, a stamp along the edge, or a chart's label.
  const angle = commonest(items, angleOf, ({ str }) => str.length) ?? 0;
  const { transform, width, height } = page.getViewport({ scale: 1, rotation: (Math.round(angle / 90) * 90) % 360 });
  const spansOf = (items: Item[]) =>
    items
      .filter((item) => item.str.trim() && angleOf(item) === angle)
      .map((item) => spanOf(item, Util.transform(transform, item.transform)));
  let spans = spansOf(items);
  // A strike may be drawn after its text, and end in the middle of an item. So a page that has one is read again.
  const strikes = strikesOf(spans, shapes.boxes, hasStrikeOut ? await annotatedStrikes(page) : [], transform);
  if (strikes.length) {
    const traitOf: Watcher['traitOf'] = (font, glyph, width, getTransform) =>
      isStruck(strikes, width, getTransform(), transform) ? 'struck' : shiftOf(font, glyph);
    spans = spansOf(await readText(page, { traitOf }));
  }
  const isPicture = sum(spans.map(lengthOf)) < MAX_SPARSE_PAGE && (await pictureArea(page, width * height)) > 0.4;
  page.cleanup();
  return { number: page.pageNumber, height, spans, isPicture };
}

/** The direction of writing in degrees, anticlockwise, to the nearest 15. */
function angleOf({ transform: [a, b], dir }: Item): number {
  const degrees = (Math.atan2(b, a) * 180) / Math.PI - (dir === 'ttb' ? 90 : 0);
  return (Math.round(degrees / 15) * 15 + 720) % 360;
}

function spanOf({ str, dir, width, height, fontName, trait }: Item, [, , , , left, baseline]: number[]): Span {
  const [length, size] = dir === 'ttb' ? [height, width] : [width, height];
  const text = str.replace(LOOKALIKES, (character) => character.normalize('NFKC')).replaceAll('\0', '');
  // A font's own raised or lowered glyphs get the place and size that they seem to have.
  const [rise, scale] = trait === 'raised' ? [0.35, 0.65] : trait === 'lowered' ? [-0.15, 0.65] : [0, 1];
  const style = { size: Math.round(size * scale * 10) / 10, font: fontName };
  return { text, left, right: left + length, baseline: baseline - rise * size, ...style, isStruck: trait === 'struck' };
}

/**
 * The share of the page that pictures cover. They are not decoded, so they are missing from the drawing operations.
 * But a picture is drawn as a unit square, and nothing else calls for scaling that square to a visible part of a page.
 */
async function pictureArea(page: PDFPageProxy, pageArea: number): Promise<number> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const saved: number[] = [];
  let scale = 1;
  let area = 0;
  for (const [at, operation] of fnArray.entries()) {
    if (operation === OPS.save || operation === OPS.paintFormXObjectBegin) saved.push(scale);
    if (operation === OPS.restore || operation === OPS.paintFormXObjectEnd) scale = saved.pop() ?? 1;
    if (operation !== OPS.transform && operation !== OPS.paintFormXObjectBegin) continue;
    const [a, b, c, d] = operation === OPS.transform ? argsArray[at] : (argsArray[at][0] ?? [1, 0, 0, 1]);
    scale *= Math.abs(a * d - b * c);
    if (scale > pageArea / 200) area += scale;
  }
  return area / pageArea;
}
