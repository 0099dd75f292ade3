import { Worker } from 'node:worker_threads';
import type { Response, Thread } from './protocol.js';

/** The bundle of `thread-node.ts`, filled in by `scripts/bundle.js`. As text, it survives any bundler. */
declare const THREAD_SOURCE: string;

export function spawn(): Thread {
  // The parent's flags, such as `--input-type` or a test runner's loaders, are not meant for this script.
  const worker = new Worker(THREAD_SOURCE, { eval: true, execArgv: [] });
  let pending: { resolve(response: Response): void; reject(error: Error): void } | undefined;
  worker.on('message', (response) => {
    worker.unref();
    pending?.resolve(response);
  });
  worker.on('error', (error) => pending?.reject(error));
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        pending = { resolve, reject };
        worker.ref();
        worker.postMessage(request);
      }),
    stop: () => void worker.terminate(),
  };
}
