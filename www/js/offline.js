// Starts the service worker, and says how much of the page works without a network.

import { byId } from './dom.js';
import { showProblems } from './views/notice.js';

const state = byId('offline', HTMLElement);
const keep = byId('keep-readers', HTMLButtonElement);

/**
 * @param {'check' | 'keep'} request
 * @returns {Promise<boolean>} Whether the service worker now holds every file reader.
 */
async function askAboutReaders(request) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {boolean} hasReaders */
function show(hasReaders) {
  state.textContent = hasReaders
    ? 'This page now works offline, for every kind of file.'
    : 'Text now works offline. PDF, Word and mail files need a download first.';
  keep.hidden = hasReaders;
}

export async function prepareForOffline() {
  try {
    await navigator.serviceWorker.register('service-worker.js');
    show(await askAboutReaders('check'));
  } catch {
    // Browsers allow a service worker only over HTTPS or on localhost, and not in every private window.
  }
}

keep.addEventListener('click', async () => {
  state.textContent = 'Downloading the file readers…';
  const hasReaders = await askAboutReaders('keep');
  show(hasReaders);
  if (!hasReaders) showProblems(['The file readers could not be kept. Check the connection.']);
});
