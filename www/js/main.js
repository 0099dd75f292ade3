// Keeps the views in step with the desk and the controls.

import { desk, nameOf } from './desk.js';
import { byId, holdStill, messageOf } from './dom.js';
import { listenForDrops } from './dropping.js';
import { explainAll, summarizeAs, survey } from './engine.js';
import { prepareForOffline } from './offline.js';
import { listenForChoices, openSample } from './opening.js';
import { listenForPastes } from './pasting.js';
import { showCode } from './views/code.js';
import { chosenOptions, chosenView, onControlsChange } from './views/controls.js';
import { highlight, pointAt, reveal } from './views/editor.js';
import { onModelChange, ownModel } from './views/model.js';
import { hideSteps, showSteps } from './views/steps.js';
import { answerIn, markSummaryStale, showAnswer, showFailure, showSummary, showSummaryTop } from './views/summary.js';

/**
 * @typedef {import('./engine.js').Result} Result
 * @typedef {'arrival' | 'typing' | 'reading' | 'controls'} Cause `reading` is a change of format or model.
 */

const TYPING_PAUSE_MS = 120;

/** Counts changes, so that an answer to an older question is dropped. */
let revision = 0;
/** @type {Set<Cause>} What has changed since a summary was last shown. */
const causes = new Set();
let working = false;
let timer = 0;
/** @type {ReturnType<typeof survey> | undefined} Kept until the documents or the model change. */
let surveyed;
/** @type {Result | undefined} */
let current;
let isFirstUpdate = true;

/** Lets the summary reach the screen before the steps are drawn. A hidden tab has no frames. */
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, 100);
  });

function markShownPage() {
  const sentences = current?.summary.sentences ?? [];
  highlight(sentences.filter(({ document = 0 }) => current?.pages[document] === desk.shown));
}

/**
 * @param {import('./desk.js').Page[]} pages
 * @param {typeof reveal} show
 * @returns {(sentence: import('./engine.js').Sentence) => void}
 */
const goingTo = (pages, show) => (sentence) => {
  const page = pages[sentence.document ?? 0];
  if (!desk.pages.includes(page)) return;
  desk.show(page);
  show(sentence);
};

/**
 * @param {Result} result
 * @param {import('./engine.js').Survey} facts
 * @param {import('./engine.js').Options} options
 */
function present(result, facts, options) {
  current = result;
  markShownPage();
  const show = () => showSummary(result, facts, options, goingTo(result.pages, reveal));
  // On a phone the controls stand under a summary whose height they change.
  if (causes.has('controls')) holdStill(byId('controls', HTMLElement), show);
  else show();
  if (causes.has('arrival')) showSummaryTop();
  const answer = answerIn(result.summary);
  if (answer && !causes.has('typing')) {
    showAnswer();
    goingTo(result.pages, pointAt)(answer);
  }
  causes.clear();
}

async function update() {
  const asked = revision;
  const [view, own] = [chosenView(), ownModel()];
  const options = { ...chosenOptions(view), model: own?.model };

  const facts = await (surveyed ??= survey(desk.pages, own?.model));
  if (asked !== revision) return;
  const pages = view === 'points' ? facts.readable : [desk.shown];
  showCode({ view, pages, options: chosenOptions(view), model: own?.name });
  const result = await summarizeAs(view, pages, options);
  if (asked !== revision) return;
  present(result, facts, options);

  await painted();
  if (asked !== revision) return;
  const stepOptions = { ...chosenOptions('points'), model: own?.model };
  const { explanation, sections } = await explainAll(facts.readable, stepOptions);
  if (asked !== revision) return;
  const names = facts.readable.map(nameOf);
  showSteps({ explanation, sections, names, view, options: stepOptions, onPick: goingTo(facts.readable, reveal) });
  if (isFirstUpdate) finishLoading();
}

function finishLoading() {
  isFirstUpdate = false;
  // The browser went to the address's fragment before the summary and the steps took up their room.
  if (!userHasMoved) document.querySelector(':target')?.scrollIntoView();
  // Filling the cache waits for the first summary, which needs the line more.
  void prepareForOffline();
}

/** The worker is given one request at a time, and always the newest. */
async function catchUp() {
  if (working) return;
  working = true;
  for (let done = -1; done !== revision;) {
    done = revision;
    await update().catch((error) => {
      if (done !== revision) return;
      current = surveyed = undefined;
      markShownPage();
      showFailure(messageOf(error));
      hideSteps();
    });
  }
  working = false;
}

/** @param {Cause} cause */
function changed(cause) {
  revision += 1;
  causes.add(cause);
  if (cause !== 'controls') surveyed = undefined;
  markSummaryStale();
  clearTimeout(timer);
  timer = window.setTimeout(catchUp, cause === 'typing' ? TYPING_PAUSE_MS : 0);
}

let userHasMoved = false;
for (const type of ['wheel', 'pointerdown', 'keydown']) {
  addEventListener(type, ({ target }) => (userHasMoved = !(target instanceof HTMLAnchorElement)), { passive: true });
}

desk.addEventListener('open', () => changed('arrival'));
desk.addEventListener('replace', () => changed('arrival'));
desk.addEventListener('format', () => changed('reading'));
desk.addEventListener('edit', () => changed('typing'));
desk.addEventListener('show', () => (chosenView() === 'points' ? markShownPage() : changed('controls')));
onControlsChange(() => changed('controls'));
onModelChange(() => changed('reading'));
listenForChoices();
listenForDrops();
listenForPastes();

// Someone on a slow line may have started typing already.
const typed = byId('document', HTMLTextAreaElement).value;
if (typed === '') void openSample('news.txt');
else desk.open([{ text: typed, format: 'text', edited: true }]);
