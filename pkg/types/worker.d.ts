import type { Explanation, Input, Keyword, KeywordOptions, Model, Options, Section, Summary } from './types.js';
export type * from './types.js';
/** The main entry's options, and a way to give up. */
export interface WorkerOptions extends Options {
    /** Aborting stops the work, and rejects the call with the signal's reason. */
    signal?: AbortSignal | undefined;
}
/** Picks the sentences that best stand for `text`, off the main thread. */
export declare function summarize(text: string, options?: WorkerOptions): Promise<Summary>;
/** Writes one summary of several documents, off the main thread. */
export declare function summarizeMany(texts: readonly (string | Input)[], options?: WorkerOptions): Promise<Summary>;
/** Summarizes `text` off the main thread, and also gives every sentence's score and topic, and each step's choice. */
export declare function explain(text: string, options?: WorkerOptions): Promise<Explanation>;
/** Explains the summary that `summarizeMany` gives, off the main thread. */
export declare function explainMany(texts: readonly (string | Input)[], options?: WorkerOptions): Promise<Explanation>;
/** One line that says what `text` is about, made off the main thread. `maxChars` is 160 unless it is given. */
export declare function describe(text: string, options?: WorkerOptions): Promise<Summary>;
/** A summary for each section of `text`, in order, made off the main thread. */
export declare function outline(text: string, options?: WorkerOptions): Promise<Section[]>;
/** The words and phrases that `text` is about, best first, found off the main thread. */
export declare function keywords(text: string, options?: KeywordOptions & Pick<WorkerOptions, 'signal'>): Promise<Keyword[]>;
/** Counts words as `maxWords` does, off the main thread. */
export declare function countWords(text: string, options?: Pick<WorkerOptions, 'signal'>): Promise<number>;
/** Reads a file written by `nextsum-train`, for the `model` option. Rejects if it is damaged or no model. */
export declare function loadModel(bytes: Uint8Array | ArrayBuffer): Promise<Model>;
