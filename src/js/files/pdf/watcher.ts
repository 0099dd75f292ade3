// What pdf.js shows of its work while it reads a page's text. It has no such interface: scripts/readers.js adds this.
// The public way to the same facts, the operator list, would mean reading every page a second time.

export interface Font {
  fontMatrix?: number[];
  /** The font's program, if the PDF embeds it. */
  data?: Uint8Array;
  /** The drawing operations of each glyph, in a Type 3 font. */
  charProcOperatorList?: Map<unknown, { fnArray: number[]; argsArray: number[][] }>;
}

export interface Glyph {
  unicode: string;
  operatorListId: unknown;
}

/** It is saved and restored as the page's operators ask. pdf.js keeps no `lineWidth` in it, but a watcher may. */
export interface GraphicsState {
  ctm: number[];
  lineWidth?: number;
}

/** What sets a glyph apart from those around it. */
export type Trait = 'raised' | 'lowered' | 'struck';

export interface Watcher {
  onAnnotation?(subtype: string | undefined): void;
  onOperator?(operator: number, operands: number[], state: GraphicsState): void;
  /**
   * A change of trait starts a new text item, which has it as `trait`. The width is in ems, and the transform is from
   * ems to the page. This must not throw: pdf.js would drop the rest of the page without a word.
   */
  traitOf(font: Font, glyph: Glyph, width: number, getTransform: () => number[]): Trait | undefined;
}
