import type { Options, Sentence, Summary } from './types.cjs';
export type * from './types.cjs';
/** A sentence on a page. Its `start` and `end` are offsets into the element's `textContent`. */
export interface ElementSentence extends Sentence {
    /** Where it stands, across any inline elements. Like any `Range`, it follows later changes to the page. */
    range: Range;
}
export interface ElementSummary extends Summary {
    sentences: ElementSentence[];
}
/** Finds the article within `element`, and summarizes the prose of it that is shown. */
export declare function summarizeElement(element: Element, options?: Omit<Options, 'format'>): ElementSummary;
/** Marks the sentences on their page, without changing any node. Returns a function that removes the marks. */
export declare function highlight(summary: ElementSummary): () => void;
