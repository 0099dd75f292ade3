// A Word document's paragraphs, headings, lists and tables as plain text. Notes, comments, headers and footers are in
// other parts of the file, and are not read.

import { InlineReader, isUnread } from './inline.js';
import { lookUp, type Styles } from './styles.js';
import { attribute, child, children, nameOf, type Element } from './xml.js';

/** A table cell with a sentence in it, or as much text as one. */
const PROSE = /^(\S+\s+){3}.*[.!?]["”’)]?$|^(\S+\s+){12}|[。！？]/m;

export function readBody(document: Element, styles: Styles): { text: string; title: string | undefined } {
  const inline = new InlineReader(styles);
  let title: string | undefined;

  function blocksOf(parent: Element | undefined): string[] {
    const blocks: string[][] = [];
    let carried = '';
    for (const element of children(parent).filter((element) => !isUnread(element))) {
      if (nameOf(element) !== 'p') {
        blocks.push([carried], nameOf(element) === 'tbl' ? tableOf(element) : blocksOf(element));
        carried = '';
        continue;
      }
      carried += inline.read(element);
      // A paragraph whose mark is a tracked deletion runs on into the next.
      if (child(element, 'pPr', 'rPr', 'del')) continue;
      blocks.push(
        [paragraphOf(element, carried.trim().replace(/  +/g, ' '))],
        inline.textBoxes.splice(0).flatMap(blocksOf),
      );
      carried = '';
    }
    return [...blocks.flat(), carried].filter(Boolean);
  }

  function paragraphOf(paragraph: Element, text: string): string {
    const id = attribute(child(paragraph, 'pPr', 'pStyle'));
    const style = styles.nameOf(id);
    if (!text || /^(toc|contents) ?\d/.test(style)) return '';
    const layers = [child(paragraph, 'pPr'), ...styles.properties(id, 'pPr')];
    const outlineLevel = Number(attribute(lookUp(layers, 'outlineLvl')) ?? 9) + 1;
    const level = style === 'title' ? 1 : Number(/^heading ?(\d)$/.exec(style)?.[1] ?? outlineLevel);
    // Contracts set whole clauses in heading styles, to have them numbered.
    if (level >= 1 && level <= 9 && !/^(\S+\s+){8}.*[.;:]$/s.test(text)) {
      const heading = text.replace(/\s+/g, ' ');
      if (style === 'title') title ??= heading;
      return `${'#'.repeat(Math.min(level, 6))} ${heading}`;
    }
    const isListed = Number(attribute(lookUp(layers, 'numPr', 'numId'))) > 0;
    return isListed ? `• ${text}` : text;
  }

  /** A row of figures is one line with tabs. A row that lays out prose gives each cell's paragraphs in turn. */
  function tableOf(table: Element): string[] {
    const blocks: string[][] = [];
    let figures: string[] = [];
    for (const row of find(table, 'tr').filter((row) => !child(row, 'trPr', 'del'))) {
      const cells = find(row, 'tc').map(blocksOf);
      if (cells.length === 1 || cells.flat().some((block) => PROSE.test(block))) {
        blocks.push([figures.join('\n')], cells.flat());
        figures = [];
      } else if (cells.flat().length) {
        figures.push(cells.map((cell) => cell.join(' ').replace(/^#+ /, '').replace(/\s+/g, ' ')).join('\t'));
      }
    }
    return [...blocks.flat(), figures.join('\n')];
  }

  const text = blocksOf(child(document, 'body')).join('\n\n');
  return { text, title };
}

/** Rows and cells may be wrapped in content controls. */
function find(parent: Element, name: string): Element[] {
  return children(parent).flatMap((element) => (nameOf(element) === name ? [element] : find(element, name)));
}
