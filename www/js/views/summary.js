// The summary: its title, sentences and keywords, its figures, and copying it.

import { desk, nameOf } from '../desk.js';
import { QUOTED, announce, byId, clock, counted, element, messageOf, quoted } from '../dom.js';
import { ask } from './controls.js';
import { copyOnClick } from './copying.js';

/**
 * @typedef {import('../engine.js').Result} Result
 * @typedef {import('../engine.js').Survey} Survey
 * @typedef {import('../engine.js').Summary} Summary
 * @typedef {import('../engine.js').Sentence} Sentence
 * @typedef {import('../engine.js').Options} Options
 */

const region = byId('summary', HTMLElement);
const title = byId('summary-name', HTMLElement);
const verdict = byId('verdict', HTMLElement);
const body = byId('sentences', HTMLElement);
const keywords = byId('keywords', HTMLElement);
const figures = byId('figures', HTMLElement);
const copyText = byId('copy-text', HTMLButtonElement);
const copyBullets = byId('copy-bullets', HTMLButtonElement);

/** @type {Result | undefined} */
let shown;

/**
 * The sentence that bears most on the query, if any does.
 * @param {Summary} summary
 */
export function answerIn({ matched, sentences }) {
  if (!matched || sentences.length === 0) return undefined;
  return sentences.reduce((best, sentence) => ((sentence.relevance ?? 0) > (best.relevance ?? 0) ? sentence : best));
}

/**
 * The names of the documents that say it, its own first.
 * @param {Sentence} sentence
 * @param {Result} result
 */
const sourcesOf = ({ document, support = [] }, { pages }) =>
  document === undefined ? [] : [...new Set([document, ...support])].map((at) => nameOf(pages[at]));

/** @param {Result} result */
function asBullets(result) {
  const bullet = (/** @type {Sentence} */ sentence) => {
    const sources = sourcesOf(sentence, result).join(', ');
    return `- ${sentence.speaker ? `${sentence.speaker}: ` : ''}${sentence.text}${sources && ` (${sources})`}`;
  };
  const list = (/** @type {Summary} */ { sentences }) => sentences.map(bullet).join('\n');
  const sections = result.sections?.map(({ heading, summary }) => `${heading}\n${list(summary)}`.trim());
  return sections?.join('\n\n') ?? list(result.summary);
}

copyOnClick(copyText, () => shown?.summary.text ?? '');
copyOnClick(copyBullets, () => (shown ? asBullets(shown) : ''));

export function markSummaryStale() {
  region.ariaBusy = 'true';
}

export function showSummaryTop() {
  region.scrollTop = 0;
}

/** Scrolls the summary to its answer, but leaves the page where it is. */
export function showAnswer() {
  const [box, view] = [body.querySelector('.answer')?.getBoundingClientRect(), region.getBoundingClientRect()];
  if (box && (box.top < view.top || box.bottom > view.bottom)) region.scrollTop += box.top - view.top;
}

/** @param {Result | undefined} result */
function settle(result) {
  shown = result;
  copyText.disabled = copyBullets.disabled = !result?.summary.sentences.length;
  region.ariaBusy = 'false';
}

/** @param {string} message */
const problem = (message) => element('p', { className: 'field-problem', role: 'alert' }, message);

/** @param {string} message */
export function showFailure(message) {
  for (const part of [body, keywords, figures]) part.replaceChildren();
  title.hidden = true;
  verdict.replaceChildren(problem(message));
  settle(undefined);
}

/**
 * What the reader should know about the summary, if anything.
 * @param {Result} result
 * @param {Options} options
 */
function remarkOn({ pages, summary, sections }, { sentences = 0, maxWords, query }) {
  const found = summary.sentences.length;
  if (pages.every(({ text }) => text.trim() === '')) return 'The key sentences will appear here as you type.';
  if (query && !summary.matched) return `Nothing matches “${query}”.${found > 0 ? ' This is the usual summary.' : ''}`;
  if (found === 0) return 'There is only markup or code here. Try another format.';
  if (sections || found >= sentences) return '';
  if (maxWords) return `Only ${counted(found, 'sentence')} could be chosen within ${counted(maxWords, 'word')}.`;
  return `There ${found === 1 ? 'is' : 'are'} only ${counted(found, 'sentence')} to choose.`;
}

/**
 * @param {Sentence} sentence
 * @param {Result} result
 * @param {boolean} isAnswer
 */
function notesOn(sentence, result, isAnswer) {
  const [source, ...agreeing] = sourcesOf(sentence, result);
  const agreement = `${agreeing.length + 1} of ${result.pages.length} sources agree`;
  const notes = [
    isAnswer && element('b', {}, 'Best answer'),
    sentence.speaker && element('bdi', { translate: false }, sentence.speaker),
    sentence.time !== undefined && clock(sentence.time),
    source && element('bdi', { translate: false }, source),
    agreeing.length > 0 && element('b', { title: [source, ...agreeing].join(', ') }, agreement),
  ];
  return notes.flatMap((note) => (note ? [' · ', note] : [])).slice(1);
}

/**
 * @param {Result} result
 * @param {(sentence: Sentence) => void} onPick
 */
function showSentences(result, onPick) {
  const answer = answerIn(result.summary);
  const item = (/** @type {Sentence} */ sentence) => {
    const onclick = () => onPick(sentence);
    const button = element('button', { ...QUOTED, title: 'Show it in place', onclick }, sentence.text);
    const notes = notesOn(sentence, result, sentence === answer);
    const className = sentence === answer ? 'answer' : '';
    return element('li', { className }, button, notes.length > 0 ? element('small', {}, ...notes) : '');
  };
  const list = (/** @type {Summary} */ { sentences }) => element('ol', {}, ...sentences.map(item));
  const section = (/** @type {import('../engine.js').Section} */ { heading, level, time, summary }) => {
    const when = time === undefined ? '' : element('small', {}, ` ${clock(time)}`);
    const part = element('div', { className: 'part' }, element('h4', {}, quoted(heading), when), list(summary));
    part.firstElementChild?.setAttribute('aria-level', title.hidden ? '3' : '4');
    part.style.setProperty('--depth', String(Math.min(level - 1, 3)));
    return part;
  };
  body.replaceChildren(...(result.sections?.map(section) ?? [list(result.summary)]));
}

/**
 * @param {string[]} words
 * @param {string | undefined} query
 */
function showKeywords(words, query) {
  const buttons = words.map((word) => {
    const onclick = () => ask(word === query ? '' : word);
    return element('button', { dir: 'auto', translate: false, ariaPressed: String(word === query), onclick }, word);
  });
  keywords.replaceChildren(...buttons);
}

/**
 * @param {Result} result
 * @param {Survey} survey
 */
function showFigures({ pages, summary, words, milliseconds }, survey) {
  if (summary.sentences.length === 0) return figures.replaceChildren();
  const wordsIn = pages.reduce((sum, page) => sum + (survey.words.get(page) ?? 0), 0);
  const time = milliseconds < 1 ? 'under 1' : Math.round(milliseconds).toLocaleString('en');
  figures.textContent = `${words.toLocaleString('en')} of ${counted(wordsIn, 'word')} · ${time} ms`;
}

/**
 * @param {Result} result
 * @param {Survey} survey
 * @param {Options} options
 * @param {(sentence: Sentence) => void} onPick
 */
export function showSummary(result, survey, options, onPick) {
  const { pages, summary, sections } = result;
  const buttonsIn = (/** @type {Element} */ part) => [...part.querySelectorAll('button')];
  const group = keywords.contains(document.activeElement) ? keywords : body;
  const focused = buttonsIn(group).findIndex((button) => button === document.activeElement);

  const name = pages.length > 1 || summary.title === sections?.[0]?.heading ? undefined : summary.title;
  title.hidden = !name;
  title.textContent = name ?? '';
  const isOneOfSeveral = pages.length === 1 && survey.readable.length > 1;
  const remarks = [isOneOfSeveral ? `This is “${nameOf(desk.shown)}” on its own.` : '', remarkOn(result, options)];
  verdict.replaceChildren(
    ...survey.refused.map(({ page, error }) => problem(`“${nameOf(page)}” is left out: its ${messageOf(error)}.`)),
    ...remarks.flatMap((remark) => (remark ? element('p', {}, remark) : [])),
  );
  showSentences(result, onPick);
  showKeywords(survey.keywords, options.query);
  showFigures(result, survey);
  buttonsIn(group)[focused]?.focus({ preventScroll: true });
  settle(result);

  const size = `Summarized in ${counted(summary.sentences.length, 'sentence')}, ${counted(result.words, 'word')}.`;
  announce([...remarks, summary.sentences.length > 0 ? size : ''].join(' ').trim());
}
