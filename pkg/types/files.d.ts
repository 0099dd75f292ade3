import type { DocumentText, ReadOptions } from './files/types.js';
export type { DocumentText, ReadOptions };
/**
 * Reads text, Markdown, HTML, MHTML, subtitles, mail, PDF or Word, told by content. Rejects with the cause and the fix.
 * @param name The file's name, which settles what the content leaves open. A `File` brings its own.
 */
export declare function readDocument(bytes: Uint8Array | ArrayBuffer | Blob, name?: string, options?: ReadOptions): Promise<DocumentText>;
