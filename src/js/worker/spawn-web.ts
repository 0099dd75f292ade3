import type { Request, Response, Thread } from './protocol.js';

/** The bundle of `thread-web.ts`, filled in by `scripts/bundle.js`. */
declare const THREAD_SOURCE: string;

let blobUrl: string | undefined;
let blobIsRefused = false;

/**
 * A worker made from a blob needs no help from a bundler, and works when the package comes from another origin.
 * Extensions and strict content security policies refuse it, and get the same script as a file.
 */
export function spawn(): Thread {
  let worker: Worker | undefined;
  let isStopped = false;
  return {
    async ask(request) {
      if (!worker && !blobIsRefused) {
        try {
          blobUrl ??= URL.createObjectURL(new Blob([THREAD_SOURCE], { type: 'text/javascript' }));
          return await exchange((worker = new Worker(blobUrl)), request);
        } catch (error) {
          if (isStopped) throw error;
          worker?.terminate();
          worker = undefined;
          blobIsRefused = true;
        }
      }
      worker ??= new Worker(new URL('./thread.js', import.meta.url), { type: 'module' });
      return exchange(worker, request);
    },
    stop() {
      isStopped = true;
      worker?.terminate();
    },
  };
}

function exchange(worker: Worker, request: Request): Promise<Response> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => {
      const cause = message || "a content security policy must allow worker-src blob: or 'self'";
      reject(new Error(`nextsum/worker could not run its worker: ${cause}`));
    };
    worker.postMessage(request);
  });
}
