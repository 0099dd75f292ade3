/** What a caller can ask for. With no options the model decides when to stop. */
export interface Options {
    /** Leans the learned length. The default is `'normal'`. */
    length?: 'short' | 'normal' | 'long' | undefined;
    /** Exactly this many sentences, or every eligible one if there are fewer. */
    sentences?: number | undefined;
    /** A ceiling on the words of the summary's `text`. It wins over `sentences`. */
    maxWords?: number | undefined;
    /** A ceiling on the length of the summary's `text`. It wins over `sentences`. */
    maxChars?: number | undefined;
    /** How the input is marked up. The default is `'text'`; `'lines'` is one sentence a line. */
    format?: 'text' | 'markdown' | 'html' | 'lines' | undefined;
    /** A word, phrase or question: sentences that bear on it are favoured. */
    query?: string | undefined;
    /** A model from `loadModel`, in place of the shipped one. */
    model?: Model | undefined;
}
/** The author's own sentences that best stand for the whole. */
export interface Summary {
    /** The sentences joined by a space, or by nothing in Chinese and Japanese. */
    text: string;
    /** The sentences, in document order. */
    sentences: Sentence[];
    /** No whole sentence fitted a ceiling, so the best was cut at a word and ends in "…". */
    truncated: boolean;
}
/** One sentence of a document. */
export interface Sentence {
    /** The author's words: white space collapsed, markup gone, broken words rejoined. */
    text: string;
    /** The UTF-16 offset at which it starts in the input as given. */
    start: number;
    /** The UTF-16 offset at which it ends. */
    end: number;
    /** Its place among its document's sentences. */
    index: number;
    /** Its worth at the first step, from 0 to 1. */
    score: number;
    /** Which of the inputs it comes from. Only `summarizeMany` sets it. */
    document?: number;
}
/** A summary, and how the model came to it. */
export interface Explanation {
    /** What `summarize` gives. */
    summary: Summary;
    /** Every sentence of the document, with its place in `topics`. Sorting by score ranks them. */
    sentences: (Sentence & {
        topic: number;
    })[];
    /** The choices, in the order made. */
    steps: Step[];
    /** For each of the model's topics, words typical of it. */
    topics: string[][];
}
/** One choice between the remaining sentences and End. */
export interface Step {
    /** The `index` of the sentence taken, or `'end'`. */
    chosen: number | 'end';
    /** End's share of the distribution. */
    end: number;
    /** The ten best candidates and their shares, best first. */
    candidates: {
        index: number;
        probability: number;
    }[];
}
/** Weights from `loadModel`. Any entry accepts it, and it is garbage-collected like any other object. */
export interface Model {
    readonly [Symbol.toStringTag]: 'NextSumModel';
}
