// Keeps the views in step with the desk and the controls.

import { desk, nameOf } from './desk.js';
import { byId, messageOf } from './dom.js';
import { ask } from './engine.js';
import { listenForDocuments, openSample } from './opening.js';
import { showCode } from './views/code.js';
import { chosenOptions, onControlsChange, ownModelName } from './views/controls.js';
import { highlight, reveal } from './views/editor.js';
import { showSteps } from './views/steps.js';
import { markSummaryStale, showFailure, showSummary } from './views/summary.js';

const TYPING_PAUSE_MS = 120;

/** Counts changes, so that an answer to an older question is dropped. */
let revision = 0;
let working = false;
let timer = 0;
/** @type {Promise<void> | undefined} */
let offline;

/** Lets the summary reach the screen before the steps are drawn. A hidden tab has no frames. */
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });

async function update() {
  const asked = revision;
  const { pages, shown } = desk;
  const options = chosenOptions();
  showCode(pages, options, ownModelName());

  const result = await ask('summarize', { inputs: pages, options });
  if (asked !== revision) return;
  const { sentences } = result.summary;
  const spansIn = (/** @type {typeof shown} */ page) =>
    sentences.filter(({ document = 0 }) => pages[document] === page);
  highlight(spansIn(shown));
  showSummary(result, pages, options, (sentence) => {
    const page = pages[sentence.document ?? 0] ?? shown;
    if (page !== desk.shown) desk.show(page);
    highlight(spansIn(page));
    reveal(sentence);
  });

  await painted();
  // Filling the cache waits for the first summary, which needs the line more.
  offline ??= prepareForOffline().catch(() => undefined);
  if (asked !== revision) return;
  const explanation = await ask('explain', { input: shown, options });
  if (asked === revision) showSteps(explanation, options, pages.length > 1 ? nameOf(shown) : undefined);
}

/** The worker is given one request at a time, and always the newest. */
async function catchUp() {
  if (working) return;
  working = true;
  for (let done = -1; done !== revision;) {
    done = revision;
    await update().catch((error) => {
      highlight([]);
      showFailure(messageOf(error));
      showSteps(undefined, {}, undefined);
    });
  }
  working = false;
}

/** @param {number} delay */
function changed(delay) {
  revision += 1;
  markSummaryStale();
  clearTimeout(timer);
  timer = window.setTimeout(catchUp, delay);
}

/** Browsers allow a service worker only over HTTPS or on localhost, and not in every private window. */
async function prepareForOffline() {
  await navigator.serviceWorker.register('service-worker.js');
  await navigator.serviceWorker.ready;
  byId('offline', HTMLElement).textContent = 'This page now works offline.';
}

desk.addEventListener('change', () => changed(0));
desk.addEventListener('edit', () => changed(TYPING_PAUSE_MS));
onControlsChange(() => changed(0));
listenForDocuments();

// Someone on a slow line may have started typing already.
const typed = byId('document', HTMLTextAreaElement).value;
if (typed === '') void openSample('news.txt');
else desk.open([{ text: typed, format: 'text' }]);
