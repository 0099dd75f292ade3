import type { Explanation, Model, Options, Summary } from './types.cjs';
export type * from './types.cjs';
/** The main entry's options, and a way to give up. */
export interface WorkerOptions extends Options {
    /** Aborting stops the work, and rejects the call with the signal's reason. */
    signal?: AbortSignal | undefined;
}
/** Picks the sentences that best stand for `text`, off the main thread. */
export declare function summarize(text: string, options?: WorkerOptions): Promise<Summary>;
/** Writes one summary of several documents, off the main thread. */
export declare function summarizeMany(texts: readonly string[], options?: WorkerOptions): Promise<Summary>;
/** Summarizes `text` off the main thread, and also gives every sentence's score and topic, and each step's choice. */
export declare function explain(text: string, options?: WorkerOptions): Promise<Explanation>;
/** Reads a file written by `nextsum-train`, for the `model` option. Rejects if it is damaged or no model. */
export declare function loadModel(bytes: Uint8Array | ArrayBuffer): Promise<Model>;
