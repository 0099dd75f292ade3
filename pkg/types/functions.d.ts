import type { Explanation, Input, Keyword, KeywordOptions, Model, Options, Section, Summary } from './types.js';
/** Picks the sentences that best stand for `text`. With no options, the model decides how many. */
export declare function summarize(text: string, options?: Options): Summary;
/** Writes one summary of several documents. Each sentence says which `document` it comes from. */
export declare function summarizeMany(texts: readonly (string | Input)[], options?: Options): Summary;
/** Summarizes `text`, and also gives every sentence's score and topic, and each step's choice. */
export declare function explain(text: string, options?: Options): Explanation;
/** Explains the summary that `summarizeMany` gives. Its `sentences` run through all the documents. */
export declare function explainMany(texts: readonly (string | Input)[], options?: Options): Explanation;
/** One line that says what `text` is about. `maxChars` is 160 unless it is given. */
export declare function describe(text: string, options?: Options): Summary;
/** A summary for each section of `text`, in order. The options for length apply to each. */
export declare function outline(text: string, options?: Options): Section[];
/** The words and phrases that `text` is about, best first. */
export declare function keywords(text: string, options?: KeywordOptions): Keyword[];
/** Counts words as `maxWords` does: between spaces, and two characters to a word in scripts without spaces. */
export declare function countWords(text: string): number;
/** Reads a file written by `nextsum-train`, for the `model` option. Throws if it is damaged or no model. */
export declare function loadModel(bytes: Uint8Array | ArrayBuffer): Model;
