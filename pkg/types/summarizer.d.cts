import type { Availability, SummarizerCreateCoreOptions, SummarizerCreateOptions, SummarizerFormat, SummarizerLength, SummarizerPreference, SummarizerSummarizeOptions, SummarizerType } from './summarizer/types.cjs';
export type * from './summarizer/types.cjs';
/** Shaped like the browser's built-in `Summarizer`. It picks the author's own sentences, and never rewrites them. */
export declare class Summarizer {
    #private;
    private constructor();
    /** `'unavailable'` if the options ask for a translation or the wasm cannot run, and otherwise `'available'`. */
    static availability(options?: SummarizerCreateCoreOptions): Promise<Availability>;
    static create(options?: SummarizerCreateOptions): Promise<Summarizer>;
    summarize(input: string, options?: SummarizerSummarizeOptions): Promise<string>;
    /** Gives the summary a sentence at a time. The chunks join to what `summarize` gives. */
    summarizeStreaming(input: string, options?: SummarizerSummarizeOptions): ReadableStream<string>;
    /** How much of `inputQuota` a call would use: the UTF-16 units of `input` and its context. */
    measureInputUsage(input: string, options?: SummarizerSummarizeOptions): Promise<number>;
    /** Fails every call, pending or later, with an `AbortError`. */
    destroy(): void;
    get inputQuota(): number;
    get sharedContext(): string;
    get type(): SummarizerType;
    get format(): SummarizerFormat;
    get length(): SummarizerLength;
    get preference(): SummarizerPreference;
    get expectedInputLanguages(): readonly string[] | null;
    get expectedContextLanguages(): readonly string[] | null;
    get outputLanguage(): string | null;
}
/** Makes `Summarizer` a global, unless there is one already. Returns whether it did. */
export declare function install(): boolean;
