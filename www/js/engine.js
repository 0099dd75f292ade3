// The page's side of the worker. It imports nothing and runs first, so the worker loads while the rest of the page does.

/** @typedef {import('./engine-worker.js').Methods} Methods */

const worker = new Worker(new URL('engine-worker.js', import.meta.url), { type: 'module' });
const NOT_LOADED = 'The summarizer could not be loaded. Check the connection, and reload the page.';

/** @type {Promise<never>} */
const broken = new Promise((_, reject) => worker.addEventListener('error', () => reject(new Error(NOT_LOADED))));

/**
 * @param {keyof Methods} method
 * @param {unknown} argument
 * @returns {Promise<unknown>}
 */
function send(method, argument) {
  return new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      if ('error' in data) reject(new Error(data.error));
      else resolve(data.value);
    };
    worker.postMessage({ method, argument }, [port2]);
  });
}

/** The page fetches the wasm, because a worker's request would not find what the page has preloaded. */
async function start() {
  const response = await fetch('pkg/nextsum.wasm').catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_LOADED);
  worker.postMessage(await response.arrayBuffer());
}

const started = start();

// A failure is reported to whoever asks next, who may come later than it does.
void Promise.allSettled([started, broken]);

/**
 * @template {keyof Methods} Name
 * @param {Name} method
 * @param {Parameters<Methods[Name]>[0]} argument
 */
export async function ask(method, argument) {
  await started;
  return /** @type {ReturnType<Methods[Name]>} */ (await Promise.race([broken, send(method, argument)]));
}
