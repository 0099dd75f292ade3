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
    /** It must be the language of the input. */
    outputLanguage?: string | undefined;
}
export interface SummarizerCreateOptions extends SummarizerCreateCoreOptions {
    /** Aborts the creation, or afterwards destroys the summarizer. */
    signal?: AbortSignal | undefined;
    monitor?: ((monitor: CreateMonitor) => void) | undefined;
    /** Sentences that bear on these words are favoured, in every call. */
    sharedContext?: string | undefined;
}
export interface SummarizerSummarizeOptions {
    signal?: AbortSignal | undefined;
    /** Sentences that bear on these words are favoured. */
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
