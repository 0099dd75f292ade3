// All lengths are in points. Text runs towards greater `x`, and lines follow each other towards greater `y`.

export interface Style {
  size: number;
  font: string;
}

/** Text in one style on one baseline. */
export interface Span extends Style {
  text: string;
  left: number;
  right: number;
  baseline: number;
  isStruck?: boolean;
}

/** A line of one column, or a table's row with tabs between its cells. Its style is that of most of its text. */
export interface Line extends Span {
  spans: Span[];
  /** What is left of the text, if some is struck out. */
  amended?: string;
}

export interface Page {
  /** From 1. */
  number: number;
  height: number;
  /** Whether it has little text, and is mostly covered by pictures. */
  isPicture: boolean;
  lines: Line[];
}

export interface Paragraph {
  lines: Line[];
  /** Whether it stands on the first page that has text. */
  isOnFirstPage: boolean;
}
