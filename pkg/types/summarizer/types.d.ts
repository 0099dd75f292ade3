export type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';
export type SummarizerType = 'tldr' | 'teaser' | 'key-points' | 'headline';
export type SummarizerFormat = 'plain-text' | 'markdown';
export type SummarizerLength = 'short' | 'medium' | 'long';
export type SummarizerPreference = 'auto' | 'speed' | 'capability';
export interface SummarizerCreateCoreOptions {
    /** The default is `'key-points'`. */
    type?: SummarizerType | undefined;
    /** The summary's format. The default is `'markdown'`. */
    format?: SummarizerFormat | undefined;
    /** The default is `'short'`. */
    length?: SummarizerLength | undefined;
    /** Accepted, and changes nothing. */
    preference?: SummarizerPreference | undefined;
    expectedInputLanguages?: readonly string[] | undefined;
    expectedContextLanguages?: readonly string[] | undefined;
    /** It must be one of `expectedInputLanguages`. A summary is always in the language of its input. */
    outputLanguage?: string | undefined;
}
export interface SummarizerCreateOptions extends SummarizerCreateCoreOptions {
    /** Aborts the creation, or afterwards destroys the summarizer. */
    signal?: AbortSignal | undefined;
    monitor?: ((monitor: CreateMonitor) => void) | undefined;
    /** What the summaries are for. It steers one only if it is a phrase that the input has. */
    sharedContext?: string | undefined;
}
export interface SummarizerSummarizeOptions {
    signal?: AbortSignal | undefined;
    /** If it names something in the input, sentences that bear on that are favoured. */
    context?: string | undefined;
}
export interface DownloadProgress extends Event {
    readonly loaded: number;
    readonly total: number;
    readonly lengthComputable: boolean;
}
/** There is nothing to download, so `downloadprogress` fires with `loaded` 0 and then 1. */
export type CreateMonitor = {
    ondownloadprogress: ((event: DownloadProgress) => void) | null;
    addEventListener(type: 'downloadprogress', listener: (event: DownloadProgress) => void): void;
} & EventTarget;
