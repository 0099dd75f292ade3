// `nextsum/files`: from a file's bytes to text that `summarize` takes. Each `import()` here and in files/ becomes a
// file of its own in pkg/files, so that a reader is loaded only when its kind of file is met.

import { checkSignal, checkText } from './arguments.js';
import { describe, kindOf } from './describe.js';
import { identify } from './files/identify.js';
import { checkFileSize } from './files/limits.js';
import { load } from './files/load.js';
import { readText } from './files/text.js';
import type { DocumentText, ReadOptions } from './files/types.js';

export type { DocumentText, ReadOptions };

/**
 * Reads text, Markdown, HTML, MHTML, subtitles, mail, PDF or Word, told by content. Rejects with the cause and the fix.
 * @param name The file's name, which settles what the content leaves open. A `File` brings its own.
 */
export async function readDocument(
  bytes: Uint8Array | ArrayBuffer | Blob,
  name?: string,
  options: ReadOptions = {},
): Promise<DocumentText> {
  const signal = checkOptions(options);
  const extension = extensionOf(name ?? (kindOf(bytes) === 'File' ? (bytes as File).name : ''));
  signal?.throwIfAborted();
  const document = await read(await toBytes(bytes), extension, signal);
  signal?.throwIfAborted();
  checkText(document.text, 'the text');
  return document;
}

async function read(bytes: Uint8Array, extension: string, signal?: AbortSignal): Promise<DocumentText> {
  switch (identify(bytes, extension)) {
    case 'pdf':
      return (await load('PDF', import('./files/pdf.js'))).readPdf(bytes, signal);
    case 'zip':
      return (await load('Word', import('./files/word.js'))).readWord(bytes);
    case 'mime':
      return (await load('mail and MHTML', import('./files/mime.js'))).readMime(bytes);
    case 'text':
      return readText(bytes, extension);
  }
}

async function toBytes(input: unknown): Promise<Uint8Array> {
  if (['Blob', 'File'].includes(kindOf(input))) {
    checkFileSize((input as Blob).size);
    return new Uint8Array(await (input as Blob).arrayBuffer());
  }
  const view = kindOf(input) === 'ArrayBuffer' ? new Uint8Array(input as ArrayBuffer) : input;
  if (!ArrayBuffer.isView(view)) {
    throw new TypeError(`bytes must be a Uint8Array, an ArrayBuffer or a Blob, not ${describe(input)}`);
  }
  checkFileSize(view.byteLength);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

function checkOptions(options: unknown): AbortSignal | undefined {
  if (kindOf(options) !== 'Object') throw new TypeError(`options must be an object, not ${describe(options)}`);
  const { signal, ...others } = options as ReadOptions;
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`unknown option ${describe(unknown)}: the only option is signal`);
  return checkSignal(signal);
}

function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(checkText(name, 'name'))?.[1].toLowerCase() ?? '';
}
