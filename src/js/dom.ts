import { checkOptions } from './arguments.js';
import { call } from './core.js';
import { describe } from './describe.js';
import type { Options, Sentence, Summary } from './types.js';

export type * from './types.js';

/** A sentence on a page. Its `start` and `end` are offsets into the element's `textContent`. */
export interface ElementSentence extends Sentence {
  /** Where it stands, across any inline elements. Like any `Range`, it follows later changes to the page. */
  range: Range;
}

export interface ElementSummary extends Summary {
  sentences: ElementSentence[];
}

const ELEMENT_NODE = 1;
const NAME = 'nextsum';
// In a layer, so that any rule of the page's own wins.
const STYLE = `@layer ${NAME} { ::highlight(${NAME}) { background-color: Mark; color: MarkText } }`;

/** Finds the article within `element`, and summarizes the prose of it that is shown. */
export function summarizeElement(element: Element, options?: Omit<Options, 'format'>): ElementSummary {
  // `instanceof` would refuse the elements of another frame.
  if ((element as Element | undefined)?.nodeType !== ELEMENT_NODE) {
    throw new TypeError(`element must be an Element, such as document.body, not ${describe(element)}`);
  }
  const reply = call(checkOptions(options), (wasm, settings) => wasm.summarizeElement(element, settings));
  const summary = reply.summary();
  const ranges = reply.attachment as Range[];
  return { ...summary, sentences: summary.sentences.map((sentence, at) => ({ ...sentence, range: ranges[at] })) };
}

/** Marks the sentences on their page, without changing any node. Returns a function that removes the marks. */
export function highlight(summary: ElementSummary): () => void {
  const sentences = (summary as ElementSummary | undefined)?.sentences;
  if (!Array.isArray(sentences) || !sentences.every((sentence?: ElementSentence) => sentence?.range?.startContainer)) {
    throw new TypeError(`summary must come from summarizeElement, not be ${describe(summary)}`);
  }
  const ranges = sentences.map(({ range }) => range);
  const view = ranges[0]?.startContainer.ownerDocument?.defaultView;
  if (!view) return () => {};
  if (!view.Highlight) {
    throw new Error('highlight needs the CSS Custom Highlight API: use Chrome 105, Firefox 140, Safari 17.2 or later');
  }

  const marks = view.CSS.highlights.get(NAME) ?? new view.Highlight();
  view.CSS.highlights.set(NAME, marks);
  // Where a summary is highlighted twice, each call marks its own ranges and so undoes only its own.
  const marked = ranges.map((range) => (marks.has(range) ? range.cloneRange() : range));
  for (const range of marked) marks.add(range);

  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLE);
  // A document's style sheets do not reach into shadow trees.
  const trees = new Set(ranges.map((range) => range.startContainer.getRootNode()));
  const roots = [...trees].filter((root): root is Document | ShadowRoot => 'adoptedStyleSheets' in root);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);

  return () => {
    for (const range of marked.splice(0)) marks.delete(range);
    if (marks.size === 0 && view.CSS.highlights.get(NAME) === marks) view.CSS.highlights.delete(NAME);
    for (const root of roots.splice(0)) {
      const at = root.adoptedStyleSheets.indexOf(sheet);
      if (at >= 0) root.adoptedStyleSheets.splice(at, 1);
    }
  };
}
