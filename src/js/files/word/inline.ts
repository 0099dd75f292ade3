// The text of one paragraph, as a reader of the printed page would take it.

import { codePoint as dingbat } from 'dingbat-to-unicode';
import { subscript, superscript } from '../scripts.js';
import { lookUp, type Styles } from './styles.js';
import { attribute, child, children, isOn, nameOf, type Element } from './xml.js';

/** Tracked deletions, the second copy of a drawing, pronunciation guides, and properties. */
const UNREAD = /^(del|moveFrom|Fallback|rt|\w+Pr)$/;

const CHARACTERS: Record<string, string> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };

interface Run {
  text: string;
  position?: string | undefined;
}

export function isUnread(element: Element): boolean {
  return UNREAD.test(nameOf(element)) || isOn(child(element, 'sdtPr', 'showingPlcHdr'));
}

export class InlineReader {
  /** Text boxes met so far. They are no part of the sentence that they are anchored in. */
  readonly textBoxes: Element[] = [];
  /** For each open field, whether its instruction is being read and not yet its result. Fields span paragraphs. */
  readonly #fields: boolean[] = [];
  #paragraphStyle: string | undefined;

  constructor(private readonly styles: Styles) {}

  read(paragraph: Element): string {
    this.#paragraphStyle = attribute(child(paragraph, 'pPr', 'pStyle'));
    return this.#textOf(paragraph);
  }

  #textOf(element: Element | undefined): string {
    // Word splits runs anywhere, even within an exponent.
    const merged: Run[] = [];
    for (const run of children(element).flatMap((node) => this.#runsOf(node))) {
      const last = merged.at(-1);
      if (last && last.position === run.position) last.text += run.text;
      else if (run.text) merged.push(run);
    }
    const parts = merged.map(({ text, position }, at) => {
      const before = merged[at - 1]?.text ?? '';
      if (position === 'subscript') return subscript(text, before);
      return position === 'superscript' ? superscript(text, before) : text;
    });
    return parts.join('');
  }

  #runsOf(element: Element): Run[] {
    if (isUnread(element)) return [];
    if (nameOf(element) === 'r') return this.#readRun(element);
    const formula = this.#readFormula(element);
    return formula === undefined ? children(element).flatMap((node) => this.#runsOf(node)) : [{ text: formula }];
  }

  #readRun(run: Element): Run[] {
    const style = attribute(child(run, 'rPr', 'rStyle'));
    const layers = [
      // A run in an equation has two sets of properties.
      ...children(run).filter((node) => nameOf(node) === 'rPr'),
      ...this.styles.properties(style, 'rPr'),
      ...this.styles.properties(this.#paragraphStyle, 'rPr'),
    ];
    const isGone = ['vanish', 'strike', 'dstrike'].some((name) => isOn(lookUp(layers, name)));
    const boxes = this.textBoxes.length;
    const font = attribute(lookUp(layers, 'rFonts'), 'ascii');
    const text = children(run).reduce((text, node) => text + this.#readContent(node, font), '');
    if (isGone) this.textBoxes.length = boxes;

    const hasOwnMark = children(run).some((node) => attribute(node, 'customMarkFollows'));
    if (isGone || hasOwnMark || /^(foot|end)note ?(reference|anchor)/.test(this.styles.nameOf(style))) return [];
    const position = attribute(lookUp(layers, 'vertAlign'));
    const isRaised = Number(attribute(lookUp(layers, 'position'))) > 0 && /^[−+-]?\d+$/.test(text);
    return [{ text, position: isRaised ? 'superscript' : position === 'baseline' ? undefined : position }];
  }

  #readContent(element: Element, font: string | undefined): string {
    const name = nameOf(element);
    if (name === 'fldChar') {
      const type = attribute(element, 'fldCharType');
      if (type !== 'begin') this.#fields.pop();
      if (type !== 'end') this.#fields.push(type === 'begin');
    }
    if (this.#fields.includes(true) || isUnread(element)) return '';
    if (name === 't') return font === 'Symbol' ? fromSymbols(element.text, font) : element.text;
    if (name === 'sym') {
      const symbol = String.fromCharCode(parseInt(attribute(element, 'char') ?? '20', 16));
      return fromSymbols(symbol, attribute(element, 'font') ?? '');
    }
    if (name === 'ruby') return this.#textOf(element);
    if (name === 'txbxContent') this.textBoxes.push(element);
    else for (const node of children(element)) if (nameOf(node) !== 'p') this.#readContent(node, font);
    return Object.hasOwn(CHARACTERS, name) ? CHARACTERS[name] : '';
  }

  /** The parts of an equation whose layout carries meaning, written on one line. */
  #readFormula(element: Element): string | undefined {
    const part = (name: string) => this.#textOf(child(element, name));
    const grouped = (text: string) => (/^[\p{L}\d.]*$/u.test(text) ? text : `(${text})`);
    const setting = (name: string) => attribute(child(element, `${nameOf(element)}Pr`, name));
    switch (nameOf(element)) {
      case 'sSup':
      case 'sSub':
      case 'sSubSup': {
        const base = part('e');
        return base + subscript(part('sub'), base) + superscript(part('sup'));
      }
      case 'f':
        return ` ${grouped(part('num'))}/${grouped(part('den'))}`;
      case 'rad':
        return `${superscript(part('deg'))}√${grouped(part('e'))}`;
      case 'nary':
        return `${setting('chr') ?? '∫'}${grouped(part('sub'))}${superscript(part('sup'))} ${part('e')}`;
      case 'd': {
        const items = children(element).filter((node) => nameOf(node) === 'e');
        const inside = items.map((item) => this.#textOf(item)).join(setting('sepChr') ?? '|');
        return (setting('begChr') ?? '(') + inside + (setting('endChr') ?? ')');
      }
      default:
        return undefined;
    }
  }
}

/** In the Symbol font "m" is µ, so that reading it as a letter would make micrograms milligrams. */
function fromSymbols(text: string, font: string): string {
  const convert = (character: string) => dingbat(font, character.charCodeAt(0) & 0xff)?.string ?? character;
  return text.replace(/[!-\xff\uf021-\uf0ff]/g, convert);
}
