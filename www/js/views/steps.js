// "What comes next?": the model's choices, one step at a time.

import { byId, counted, element, motionIsWelcome, quoted } from '../dom.js';
import { because } from './reasons.js';
import { chip, showPins, showStrip } from './strip.js';

/**
 * @typedef {import('../engine.js').Explanation} Explanation
 * @typedef {import('../engine.js').Options} Options
 * @typedef {Explanation['steps'][number]} Step
 */

const LISTED_CANDIDATES = 5;

const stepper = byId('stepper', HTMLElement);
const note = byId('steps-note', HTMLElement);
const soFar = byId('so-far', HTMLElement);
const candidates = byId('candidates', HTMLElement);
const back = byId('step-back', HTMLButtonElement);
const next = byId('step-next', HTMLButtonElement);

/** @type {Explanation | undefined} */
let explanation;
/** @type {Options} */
let options = {};
let at = 0;

/** @param {number} share */
const percent = (share) => (share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`);

/**
 * @param {Step | undefined} step
 * @param {Step['chosen']} choice
 */
const shareOf = (step, choice) =>
  choice === 'end' ? step?.end : step?.candidates.find(({ index }) => index === choice)?.probability;

/**
 * Bars are drawn against the leader's, because in a long document every share is small.
 * @param {Step | undefined} step
 * @param {Step['chosen']} choice
 */
const lengthOf = (step, choice) =>
  step ? (shareOf(step, choice) ?? 0) / Math.max(step.end, step.candidates[0]?.probability ?? 0) : 0;

/** @param {Step[]} steps */
const picksOf = (steps) => steps.flatMap(({ chosen }) => (chosen === 'end' ? [] : chosen));

/**
 * With several documents, a sentence's `index` counts only within its own.
 * @param {import('../engine.js').Sentence[]} some
 * @param {Explanation['sentences']} all
 */
function placesOf(some, all) {
  const wanted = new Set(some.map(({ document, index }) => `${document} ${index}`));
  return all.flatMap(({ document, index }, place) => (wanted.has(`${document} ${index}`) ? place : []));
}

/**
 * Says in words what the bars show.
 * @param {Explanation} explanation
 */
function tell({ steps, summary }) {
  const step = steps[at];
  const size = counted(summary.sentences.length, 'sentence');
  if (!step) return '';
  if (step.chosen === 'end') return `End wins, because ${because(step)}. That makes ${size}.`;
  const choice = `Sentence ${step.chosen + 1} wins, because ${because(step)}.`;
  if (at < steps.length - 1) return choice;
  const reason = summary.sentences.length === options.sentences ? `You asked for ${size}` : 'No other can be added';
  return `${choice} ${reason}, so it stops here.`;
}

/**
 * @param {Explanation} explanation
 * @param {Step} step
 * @param {Step['chosen']} choice
 */
function candidateRow({ sentences, steps }, step, choice) {
  const share = shareOf(step, choice) ?? 0;
  const earlier = shareOf(steps[at - 1], choice);
  const sentence = choice === 'end' ? undefined : sentences[choice];
  const bar = element('span', { className: 'bar' });
  bar.style.setProperty('--length', String(lengthOf(step, choice)));
  bar.style.setProperty('--earlier', String(lengthOf(steps[at - 1], choice)));
  const endNote = options.sentences && share === 0 ? 'Not on offer, since you set the count' : 'Say no more';
  const moved = earlier !== undefined && percent(earlier) !== percent(share);
  const row = element(
    'li',
    { className: choice === step.chosen ? 'chosen' : '' },
    choice === 'end' ? element('span', { className: 'chip end' }, 'End') : chip(choice),
    sentence ? quoted(sentence.text) : element('span', { className: 'stop' }, endNote),
    element('span', { className: 'track' }, bar),
    element(
      'span',
      { className: 'share' },
      element('b', {}, percent(share)),
      element('small', {}, moved ? ` was ${percent(earlier)}` : ''),
    ),
  );
  row.dataset['choice'] = String(choice);
  return row;
}

/**
 * Rows glide from their last rank to their new one, which shows the ranking change with what has been said.
 * @param {HTMLElement[]} rows
 */
function replaceRows(rows) {
  const old = [...candidates.querySelectorAll('li')];
  const tops = new Map(old.map((row) => [row.dataset['choice'], row.offsetTop]));
  candidates.replaceChildren(...rows);
  for (const row of rows) {
    const top = tops.get(row.dataset['choice']);
    const from = top === undefined ? { opacity: 0 } : { transform: `translateY(${top - row.offsetTop}px)` };
    row.animate([{ ...from, offset: 0 }], { duration: 450, easing: 'ease-out' });
  }
}

/**
 * @param {Explanation} explanation
 * @param {Step} step
 */
function showSoFar({ sentences, steps, summary }, step) {
  const picks = picksOf(steps.slice(0, at));
  const last = at === steps.length - 1;
  const everyPick = new Set(picksOf(steps));
  const companions = last ? placesOf(summary.sentences, sentences).filter((index) => !everyPick.has(index)) : [];
  /** @type {(index: number, className: string, note: string) => HTMLElement[]} */
  const item = (index, className, note) => {
    const sentence = sentences[index];
    if (!sentence) return [];
    const body = element('div', {}, element('small', {}, note), quoted(sentence.text));
    return [element('li', { className }, chip(index), body)];
  };
  const ending = element(
    'li',
    { className: 'next' },
    element('span', { className: 'chip end' }, 'End'),
    'That is all.',
  );
  soFar.replaceChildren(
    ...picks.flatMap((index) => item(index, '', '')),
    ...companions.flatMap((index) => item(index, '', 'Added because a chosen sentence depends on it')),
    ...(step.chosen === 'end' ? [ending] : item(step.chosen, 'next', 'Comes next')),
  );
}

/** @param {boolean} stepped The user moved a step, as opposed to changing the document. */
function render(stepped) {
  const step = explanation?.steps[at];
  stepper.hidden = !step;
  if (!explanation || !step) return;
  const current = explanation;
  const { steps } = current;
  // Read aloud when the user steps, and not on every keystroke in the document.
  byId('step-telling', HTMLElement).ariaLive = stepped ? 'polite' : 'off';
  byId('step-name', HTMLElement).textContent = `Step ${at + 1} of ${steps.length}`;
  byId('step-story', HTMLElement).textContent = tell(current);
  back.ariaDisabled = String(at === 0);
  next.ariaDisabled = String(steps.length === 1);
  next.textContent = at === steps.length - 1 && at > 0 ? 'Start again' : 'Next step';

  const leaders = step.candidates.slice(0, LISTED_CANDIDATES).map(({ index }) => index);
  // End keeps the last row, where it can be watched growing, until it wins.
  /** @type {Step['chosen'][]} */
  const choices = [...new Set([step.chosen, ...leaders, /** @type {const} */ ('end')])];
  const rows = choices.map((choice) => candidateRow(current, step, choice));
  candidates.classList.toggle('stepped', stepped);
  if (stepped && motionIsWelcome()) replaceRows(rows);
  else candidates.replaceChildren(...rows);
  showSoFar(current, step);
  soFar.scrollTop = soFar.scrollHeight;
  showPins(step, picksOf(steps.slice(0, at)));
}

/**
 * @param {object} shown
 * @param {Explanation} shown.explanation
 * @param {import('../engine.js').Section[]} shown.sections
 * @param {string[]} shown.names One for each document.
 * @param {import('../engine.js').View} shown.view
 * @param {Options} shown.options
 * @param {(sentence: import('../engine.js').Sentence) => void} shown.onPick
 */
export function showSteps(shown) {
  if (shown.explanation.steps.length === 0 || shown.explanation.sentences.length === 0) return hideSteps();
  [explanation, options, at] = [shown.explanation, shown.options, 0];
  note.textContent = shown.view === 'points' ? '' : 'These are the steps to the summary under “Key points”.';
  showStrip(explanation.sentences, shown.sections, shown.names, shown.onPick);
  render(false);
}

export function hideSteps() {
  explanation = undefined;
  note.textContent = 'Add some text to see the steps.';
  render(false);
}

back.addEventListener('click', () => {
  if (at === 0) return;
  at -= 1;
  render(true);
});

next.addEventListener('click', () => {
  at = (at + 1) % (explanation?.steps.length ?? 1);
  render(true);
});
