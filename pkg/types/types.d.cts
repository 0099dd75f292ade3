/** How an input is marked up. `'lines'` is one sentence a line. */
export type Format = 'text' | 'markdown' | 'html' | 'lines';
/** What a caller can ask for. With no options the model decides when to stop. */
export interface Options {
    /** Leans the learned length. The default is `'normal'`. */
    length?: 'short' | 'normal' | 'long' | undefined;
    /** Exactly this many sentences, or every eligible one if there are fewer. */
    sentences?: number | undefined;
    /** About this share of the document's words: above 0 and up to 1. It wins over `length`, and `sentences` over it. */
    ratio?: number | undefined;
    /** A ceiling on the words of the summary's `text`. It wins over `sentences`. */
    maxWords?: number | undefined;
    /** A ceiling on the length of the summary's `text`. It wins over `sentences`. */
    maxChars?: number | undefined;
    /** How the input is marked up. The default is `'text'`. */
    format?: Format | undefined;
    /** A word, phrase or question: sentences that bear on it are favoured. */
    query?: string | undefined;
    /** What the piece is called, in place of any title found in it. It informs the choice and is never in the summary. */
    title?: string | undefined;
    /** A model from `loadModel`, in place of the shipped one. */
    model?: Model | undefined;
}
/** What `keywords` can be asked for. */
export interface KeywordOptions extends Pick<Options, 'format' | 'title' | 'model'> {
    /** The most keywords to give. The default is 8. */
    count?: number | undefined;
}
/** One of several documents. What it leaves unsaid is taken from the options. */
export interface Input {
    text: string;
    format?: Format | undefined;
    title?: string | undefined;
}
/** The author's own sentences that best stand for the whole. */
export interface Summary {
    /**
     * The sentences joined by a space, or by nothing in Chinese and Japanese. A sentence that lacks a stop gets one
     * before the next, and each change of speaker starts a line with the speaker's name.
     */
    text: string;
    /** The sentences, in document order. */
    sentences: Sentence[];
    /** No whole sentence fitted a ceiling, so the best was cut at a word and ends in "…". */
    truncated: boolean;
    /** The given title, or the one found: in front matter, `<title>`, a first heading or a mail's subject. */
    title?: string;
    /** With `query`, whether anything in the text bears on it. */
    matched?: boolean;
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
    /** Which of the inputs it comes from. Only `summarizeMany` and `explainMany` set it. */
    document?: number;
    /** The headings that it stands under, outermost first. */
    headings?: string[];
    /** Who said or wrote it, in a transcript, chat or thread. */
    speaker?: string;
    /** Seconds into the recording, where the input has time stamps. */
    time?: number;
    /** With `query`, how far it bears on that, from 0 to 1. */
    relevance?: number;
    /** In a summary of several documents, every one of them that says about the same, its own included. */
    support?: number[];
}
/** One part of a document, and its summary. */
export interface Section {
    /** The author's heading, or where there is none, the section's key phrase. */
    heading: string;
    /** One more than the number of headings that its own stands under. */
    level: number;
    /** The UTF-16 offset at which it starts, which is where the section before ends. */
    start: number;
    /** The UTF-16 offset at which it ends. */
    end: number;
    /** Seconds into the recording, where the input has time stamps. */
    time?: number;
    /** It has no sentences if there is no prose before the next heading. */
    summary: Summary;
}
/** A word or phrase that a document is about. */
export interface Keyword {
    /** One to four words, as the author wrote them. */
    text: string;
    /** Its worth, from 0 to 1. */
    score: number;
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
    /** For each of the model's topics, the phrases that set its sentences apart in this document, if it has any. */
    topics: string[][];
}
/** One choice between the remaining sentences and End. */
export interface Step {
    /** The place in the explanation's `sentences` of the one taken, or `'end'`. */
    chosen: number | 'end';
    /** End's share of the distribution. */
    end: number;
    /** The ten best candidates, by their places in the explanation's `sentences`, and their shares. Best first. */
    candidates: {
        index: number;
        probability: number;
    }[];
    /** What put the winner ahead of the runner-up, weightiest first. */
    reasons: {
        name: string;
        weight: number;
    }[];
}
/** Weights from `loadModel`. Any entry accepts it, and it is garbage-collected like any other object. */
export interface Model {
    readonly [Symbol.toStringTag]: 'NextSumModel';
}
