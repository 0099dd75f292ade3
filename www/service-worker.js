// Keeps a whole copy of the page for when there is no network. With one, the network is asked first, so a new version
// shows on the next load. Only the site's own files pass through here: documents are never in a request.

/**
 * Filled in when the site is written. Any change to the site changes this file, which makes browsers install it anew.
 * @type {{ version: string, readers: string, files: string[], readerFiles: string[] }}
 */
const SITE = { version: '', readers: '', files: [], readerFiles: [] };

const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on the host share the cache storage, and may even be other copies of this one.
const prefix = `nextsum ${scope} `;
const pageCache = prefix + SITE.version;
const readerCache = prefix + SITE.readers;

/** Whether the page last came from the network. Its files follow it, so that two versions do not mix. */
let online = true;

async function install() {
  const cache = await caches.open(pageCache);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && ![pageCache, readerCache].includes(name),
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
const fromNetwork = (request) => fetch(request, { cache: 'no-cache' });

/** @param {Request} request */
async function page(request) {
  const saved = await caches.match(scope, { cacheName: pageCache, ignoreVary: true });
  if (!saved) return fetch(request);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fromNetwork(request).catch(() => undefined), tooSlow]);
  online = response !== undefined && response.status < 500;
  return online && response ? response : saved;
}

/** @param {Request} request */
async function file(request) {
  const response = online ? await fromNetwork(request).catch(() => undefined) : undefined;
  if (response?.ok) return response;
  return (await caches.match(request, { cacheName: pageCache, ignoreVary: true })) ?? response ?? fetch(request);
}

/**
 * The readers of PDF, Word and mail are large, so they are kept only once they have been needed or asked for.
 * @param {Request} request
 */
async function reader(request) {
  const cache = await caches.open(readerCache);
  const saved = await cache.match(request, { ignoreVary: true });
  if (saved) return saved;
  const response = await fromNetwork(request);
  // A full disk is no reason not to read the file.
  if (response.ok) await cache.put(request, response.clone()).catch(() => undefined);
  return response;
}

/**
 * Answers the page's question whether every reader is kept.
 * @param {ExtendableMessageEvent} event
 */
async function reportReaders({ data, ports: [reply] }) {
  if (data === 'keep') await Promise.allSettled(SITE.readerFiles.map((path) => reader(new Request(path))));
  const saved = SITE.readerFiles.map((path) => caches.match(path, { cacheName: readerCache, ignoreVary: true }));
  reply.postMessage((await Promise.all(saved)).every(Boolean));
}

worker.addEventListener('message', (event) => event.waitUntil(reportReaders(event)));
worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  if (path === '' || path === 'index.html') event.respondWith(page(request));
  else if (path.startsWith('pkg/files/')) event.respondWith(reader(request));
  else if (SITE.files.includes(path)) event.respondWith(file(request));
});
