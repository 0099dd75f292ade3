// The summary's sentences, its figures, and copying it.

import { nameOf } from '../desk.js';
import { QUOTED, announce, byId, copyOnClick, counted, element } from '../dom.js';

/**
 * @typedef {import('../engine-worker.js').Summary} Summary
 * @typedef {import('../engine-worker.js').Options} Options
 */

const region = byId('summary', HTMLElement);
const verdict = byId('verdict', HTMLElement);
const figures = byId('figures', HTMLElement);
const copyText = byId('copy-text', HTMLButtonElement);
const copyBullets = byId('copy-bullets', HTMLButtonElement);

/** @type {Summary | undefined} */
let shown;

copyOnClick(copyText, () => shown?.text ?? '');
copyOnClick(copyBullets, () => shown?.sentences.map(({ text }) => `- ${text}`).join('\n') ?? '');

export function markSummaryStale() {
  region.ariaBusy = 'true';
}

/**
 * @param {Summary | undefined} summary
 * @param {string} note
 */
function settle(summary, note) {
  shown = summary;
  copyText.disabled = copyBullets.disabled = !summary?.text;
  byId('size', HTMLElement).textContent = summary?.text ? counted(summary.sentences.length, 'sentence') : '';
  verdict.textContent = note;
  region.ariaBusy = 'false';
}

/** @param {string} message */
export function showFailure(message) {
  settle(undefined, '');
  region.replaceChildren(element('p', { className: 'field-problem', role: 'alert' }, message));
  figures.replaceChildren();
}

/**
 * @param {number} found
 * @param {boolean} blank
 * @param {Options} options
 */
function describe(found, blank, { sentences = 0 }) {
  if (blank) return 'The key sentences will appear here as you type.';
  if (found === 0) return 'There is only markup or code here. Try another format.';
  return found < sentences ? `There ${found === 1 ? 'is' : 'are'} only ${counted(found, 'sentence')} to choose.` : '';
}

/**
 * @param {string} value
 * @param {string} unit
 */
const figure = (value, unit) => element('span', {}, element('b', {}, value), ` ${unit} `);

/**
 * @param {import('../engine-worker.js').Result} result
 * @param {import('../desk.js').Page[]} pages
 * @param {Options} options
 * @param {(sentence: Summary['sentences'][number]) => void} onPick
 */
export function showSummary({ summary, milliseconds, wordsIn, wordsOut }, pages, options, onPick) {
  const items = summary.sentences.map((sentence) => {
    const button = element('button', { ...QUOTED, title: 'Show it in place' }, sentence.text);
    button.addEventListener('click', () => onPick(sentence));
    const page = pages.length > 1 ? pages[sentence.document ?? 0] : undefined;
    return element('li', {}, button, page ? element('small', {}, nameOf(page)) : '');
  });
  const focused = [...region.querySelectorAll('button')].findIndex((button) => button === document.activeElement);
  region.replaceChildren(element('ol', {}, ...items));
  items[focused]?.querySelector('button')?.focus({ preventScroll: true });

  const blank = pages.every(({ text }) => text.trim() === '');
  settle(summary, describe(items.length, blank, options));
  figures.replaceChildren();
  if (items.length === 0) return;
  const time = milliseconds < 1 ? 'under 1' : Math.round(milliseconds).toLocaleString('en');
  figures.append(
    figure(wordsIn.toLocaleString('en'), wordsIn === 1 ? 'word in' : 'words in'),
    figure(wordsOut.toLocaleString('en'), wordsOut === 1 ? 'word out' : 'words out'),
    figure(time, 'ms'),
  );
  announce(`Summarized in ${counted(items.length, 'sentence')}, ${counted(wordsOut, 'word')}.`);
}
