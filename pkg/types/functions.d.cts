import type { Explanation, Model, Options, Summary } from './types.cjs';
/** Picks the sentences that best stand for `text`. With no options, the model decides how many. */
export declare function summarize(text: string, options?: Options): Summary;
/** Writes one summary of several documents. Each sentence says which `document` it comes from. */
export declare function summarizeMany(texts: readonly string[], options?: Options): Summary;
/** Summarizes `text`, and also gives every sentence's score and topic, and each step's choice. */
export declare function explain(text: string, options?: Options): Explanation;
/** Reads a file written by `nextsum-train`, for the `model` option. Throws if it is damaged or no model. */
export declare function loadModel(bytes: Uint8Array | ArrayBuffer): Model;
