/** What a file says, ready for `summarize(text, { format, title })`. */
export interface DocumentText {
    /** Text, Markdown and HTML as they are in the file. PDF, Word and mail as plain text, with `#` before headings. */
    text: string;
    /** How `text` is marked up. */
    format: 'text' | 'markdown' | 'html';
    /** The title of a PDF or Word file, or a mail's subject. In Markdown and HTML `summarize` finds the title itself. */
    title?: string;
    /** A PDF's pages, counted from 1, that are scans and so are missing from `text`. Absent if there are none. */
    skippedPages?: number[];
}
export interface ReadOptions {
    /** Rejects the call with the signal's reason. A PDF stops being read at once; other files are quick. */
    signal?: AbortSignal | undefined;
}
