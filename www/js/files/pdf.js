// A PDF's text, line by line. Wrapped lines, hyphens and page furniture are left for the summarizer, which knows them.

/** @typedef {{ text: string, baseline: number, size: number }} Line */

/** Lines further apart than this many times the page's usual spacing belong to different paragraphs. */
const PARAGRAPH_GAP = 1.25;

/**
 * @param {import('pdfjs-dist').PDFPageProxy} page
 * @returns {Promise<Line[]>}
 */
async function linesOf(page) {
  const lines = [];
  let line = { text: '', baseline: 0, size: 0 };
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item)) continue;
    // The largest type on a line sets it, and not a raised footnote mark.
    if (item.str.trim() !== '' && item.height > line.size) {
      Object.assign(line, { baseline: item.transform[5], size: item.height });
    }
    line.text += item.str;
    if (item.hasEOL) {
      lines.push(line);
      line = { text: '', baseline: 0, size: 0 };
    }
  }
  return [...lines, line].filter(({ text }) => text.trim() !== '');
}

/** @param {Line[]} lines */
function joinLines(lines) {
  const gaps = lines.map((line, at) => (lines[at - 1] ?? line).baseline - line.baseline);
  const downward = gaps.filter((gap) => gap > 0).sort((a, b) => a - b);
  const usual = downward[Math.floor(downward.length / 4)] ?? Infinity;
  return lines.map(({ text }, at) => ((gaps[at] ?? 0) > usual * PARAGRAPH_GAP ? '\n' : '') + text).join('\n');
}

/**
 * @param {typeof import('pdfjs-dist')} pdfjs
 * @param {Uint8Array} data
 */
export async function textOfPdf(pdfjs, data) {
  const folder = new URL('../../vendor/pdfjs/', import.meta.url).href;
  pdfjs.GlobalWorkerOptions.workerSrc = `${folder}pdf.worker.js`;
  const task = pdfjs.getDocument({ data, cMapUrl: `${folder}cmaps/`, verbosity: pdfjs.VerbosityLevel.ERRORS });
  const pages = [];
  try {
    const pdf = await task.promise;
    for (let number = 1; number <= pdf.numPages; number += 1) {
      pages.push(joinLines(await linesOf(await pdf.getPage(number))));
    }
  } catch (cause) {
    const locked = cause instanceof pdfjs.PasswordException;
    const problem = locked ? 'is locked with a password. Save an unlocked copy.' : 'is damaged, or is not a PDF.';
    throw new Error(problem, { cause });
  } finally {
    await task.destroy();
  }
  // A form feed tells the summarizer where to look for running headers.
  const text = pages.join('\n\f\n');
  // A scan may still carry page numbers.
  if (!/\p{L}/u.test(text)) {
    throw new Error('has no text, only pictures: it looks scanned. Run it through text recognition (OCR) first.');
  }
  return text;
}
