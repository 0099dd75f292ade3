// Runs pdf.js on the caller's thread, so that no app has a worker's file to host or a bundler to set up.

import './polyfills.js';
import { getDocument, PDFWorker, VerbosityLevel, type PDFDocumentProxy, type PDFPageProxy } from 'pdfjs-dist';
import { WorkerMessageHandler } from 'pdfjs-dist/build/pdf.worker.mjs';
import type { TextItem } from 'pdfjs-dist/types/src/display/api.js';
import { onAbort } from '../../abort.js';
import { load } from '../load.js';
import type { Trait, Watcher } from './watcher.js';

export type Item = TextItem & { trait?: Trait };
/** Reads a page's text. One call must end before the next starts. */
export type ReadText = (page: PDFPageProxy, watcher: Watcher) => Promise<Item[]>;

/** Opens a PDF for as long as `use` runs. */
export async function withPdf<Result>(
  bytes: Uint8Array,
  signal: AbortSignal | undefined,
  use: (pdf: PDFDocumentProxy, readText: ReadText) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  let stop!: (reason: unknown) => void;
  const stopped = new Promise<never>((_, reject) => (stop = reject));
  const stopListening = onAbort(signal, () => stop(signal?.reason));

  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== 'cMapUrl') throw new Error(`${filename} is needed only to draw a page`);
      // pdf.js would carry on without the font's text.
      const loading = load('Chinese, Japanese and Korean', import('../cmaps.js'));
      loading.catch(stop);
      return (await loading).cmap(filename);
    }
  }

  // Messages are tasks of their own, so the page stays responsive and an abort is seen.
  const { port1, port2 } = new MessageChannel();
  WorkerMessageHandler.initializeFromPort(port2);
  const verbosity = VerbosityLevel.ERRORS;
  const worker = PDFWorker.create({ port: port1 as unknown as Worker, verbosity });
  for (const port of [port1, port2]) port.start();
  // pdf.js takes the buffer away, so it gets a copy. A size limit of 0 keeps it from decoding any picture.
  const settings = { maxImageSize: 0, disableFontFace: true, useWasm: false, isOffscreenCanvasSupported: false };
  const task = getDocument({ data: bytes.slice(), worker, verbosity, BinaryDataFactory, ...settings });
  const readText: ReadText = async (page, watcher) => {
    Object.assign(port2, { watcher });
    return (await page.getTextContent()).items.filter((item): item is Item => 'str' in item && !!item.str);
  };
  try {
    return await Promise.race([stopped, task.promise.then((pdf) => use(pdf, readText)).catch(explain)]);
  } finally {
    stopListening();
    await task.destroy().finally(() => port1.close());
  }
}

function explain(cause: Error): never {
  if (cause instanceof RangeError) throw cause;
  const isLocked = cause.name === 'PasswordException';
  const problem = isLocked ? 'locked with a password: save an unlocked copy' : 'damaged or cut short: get a new copy';
  throw new Error(`the PDF is ${problem}`, { cause });
}
