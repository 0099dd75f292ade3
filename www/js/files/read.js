// From a file to its text, by `nextsum/files`. Each error's message follows the file's name and a colon.

/** @typedef {import('../../pkg/files.js').DocumentText} DocumentText */

/** Browsers take seconds to lay out a text field that is longer. */
const MAX_CHARACTERS = 4_000_000;
const MAX_BYTES = 250_000_000;

/**
 * @param {File} file
 * @param {AbortSignal} [signal] Stops the reading at once.
 */
export async function readFile(file, signal) {
  if (file.size > MAX_BYTES) throw new Error('the file is too large for this page, which takes up to 250 MB');
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error('the file could not be read: it may be a folder, or have been moved');
  });
  const read = await readInWorker(bytes, file.name, signal);
  if (read.text.length > MAX_CHARACTERS) {
    throw new Error('the text is too long for this page, which takes 4 million characters: open a part of it');
  }
  if (read.text.trim() === '') throw new Error('the file is empty');
  return read;
}

/**
 * Each file gets a new worker, because a browser never retries an import that has failed in the old one.
 * @param {ArrayBuffer} bytes
 * @param {string} name
 * @param {AbortSignal} [signal]
 * @returns {Promise<DocumentText>}
 */
async function readInWorker(bytes, name, signal) {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error('the file reader could not be loaded: check the connection'));
      };
      worker.onmessage = ({ data }) => ('read' in data ? resolve(data.read) : reject(new Error(data.problem)));
      worker.postMessage({ bytes, name }, [bytes]);
    });
  } finally {
    worker.terminate();
  }
}
