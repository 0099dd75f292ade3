// The document as a strip, under the step's candidates: a band for each part of its outline, and a way to get there.

import { byId, clock, element, quoted } from '../dom.js';

/**
 * @typedef {import('../engine.js').Sentence} Sentence
 * @typedef {import('../engine.js').Section} Section
 * @typedef {{ name: string, first: number, time?: number | undefined }} Part `first` is a place in `sentences`.
 */

/** More bands than this could not be told apart, so a book shows its outer sections, several to a band if need be. */
const MAX_PARTS = 40;
const HUES = [250, 35, 160, 315, 205, 125, 0, 285, 65, 180];

const strip = byId('strip', HTMLElement);
const pins = byId('pins', HTMLElement);
const place = byId('place', HTMLInputElement);

/** @type {Sentence[]} */
let sentences = [];
/** @type {Part[]} */
let parts = [];
/** @type {((sentence: Sentence) => void) | undefined} */
let onPick;

/** @param {Section[]} sections */
function outermost(sections) {
  const upTo = (/** @type {number} */ deepest) => sections.filter(({ level }) => level <= deepest);
  let deepest = 6;
  while (upTo(deepest).length > MAX_PARTS && upTo(deepest - 1).length > 2) deepest -= 1;
  const kept = upTo(deepest);
  const size = Math.ceil(kept.length / MAX_PARTS);
  return kept.flatMap((first, at) => {
    if (at % size > 0) return [];
    const last = kept[Math.min(at + size, kept.length) - 1];
    return last === first ? first : { ...first, heading: `${first.heading} … ${last.heading}` };
  });
}

/**
 * @param {Section[]} sections
 * @param {string[]} names One for each document. Several documents are a part each.
 * @returns {Part[]}
 */
function partsOf(sections, names) {
  if (names.length > 1) {
    return sentences.flatMap(({ document = 0 }, first) =>
      sentences[first - 1]?.document === document ? [] : { name: names[document], first },
    );
  }
  const found = outermost(sections).map(({ heading, start, time }, at) => {
    const first = at === 0 ? 0 : sentences.findIndex(({ end }) => end > start);
    return { name: heading || 'Untitled', first, time };
  });
  const filled = found.filter(({ first }, at) => first >= 0 && first !== found[at + 1]?.first);
  return filled.length > 0 ? filled : [{ name: names[0], first: 0 }];
}

/** @param {number} index */
const partAt = (index) => parts.filter(({ first }) => first <= index).length - 1;

/**
 * @template {HTMLElement} T
 * @param {T} node
 * @param {number} part
 */
function coloured(node, part) {
  node.style.setProperty('--hue', String(HUES[part % HUES.length]));
  return node;
}

/**
 * A sentence's number, in its part's colour.
 * @param {number} index
 */
export function chip(index) {
  const title = `Sentence ${index + 1}, in “${parts[partAt(index)].name}”`;
  return coloured(element('span', { className: 'chip', title }, String(index + 1)), partAt(index));
}

/** @param {number} index */
function readAt(index) {
  const sentence = sentences[index];
  if (!sentence) return;
  const { name } = parts[partAt(index)];
  place.value = String(index);
  place.ariaValueText = `Sentence ${index + 1}, in “${name}”: ${sentence.text}`;
  strip.style.setProperty('--place', String(index));
  const body = element('span', {}, element('small', { dir: 'auto', translate: false }, name), quoted(sentence.text));
  byId('at-place', HTMLElement).replaceChildren(chip(index), body);
}

/** @param {number} index */
function goTo(index) {
  readAt(index);
  onPick?.(sentences[index]);
}

/**
 * @param {Sentence[]} all
 * @param {Section[]} sections
 * @param {string[]} names
 * @param {(sentence: Sentence) => void} pick
 */
export function showStrip(all, sections, names, pick) {
  [sentences, onPick] = [all, pick];
  parts = partsOf(sections, names);
  const bands = parts.map(({ first }, at) => {
    const band = coloured(element('span', {}), at);
    band.style.flexGrow = String((parts[at + 1]?.first ?? sentences.length) - first);
    return band;
  });
  const entries = parts.map(({ name, first, time }, at) => {
    const label = element('bdi', { translate: false }, name);
    const button = element('button', {}, label, time === undefined ? '' : element('small', {}, ` ${clock(time)}`));
    button.addEventListener('click', () => goTo(first));
    button.addEventListener('pointerenter', () => bands[at].classList.add('lit'));
    button.addEventListener('pointerleave', () => bands[at].classList.remove('lit'));
    return coloured(element('li', {}, button), at);
  });
  byId('bands', HTMLElement).replaceChildren(...bands);
  byId('legend', HTMLElement).replaceChildren(...entries);
  place.max = String(sentences.length - 1);
  strip.style.setProperty('--sentences', String(sentences.length));
}

/**
 * @param {import('../../pkg/worker.js').Step} step
 * @param {number[]} said The sentences chosen before it.
 */
export function showPins({ candidates, chosen }, said) {
  /** @type {(index: number, className: string, height: number) => HTMLElement} */
  const pin = (index, className, height) => {
    const node = element('span', { className });
    node.style.setProperty('--index', String(index));
    node.style.setProperty('--height', String(height));
    return node;
  };
  const tallest = Math.max(...candidates.map(({ probability }) => probability));
  pins.replaceChildren(
    ...candidates.map(({ index, probability }) => pin(index, index === chosen ? 'chosen' : '', probability / tallest)),
    ...said.map((index) => pin(index, 'said', 0)),
  );
  readAt(chosen === 'end' ? (said.at(-1) ?? 0) : chosen);
}

/**
 * The slider serves only the keyboard: its own track is inset by half a thumb, so it would miss the pointer's sentence.
 * @param {MouseEvent} event
 */
function indexUnder({ clientX }) {
  const { left, width } = strip.getBoundingClientRect();
  return Math.max(0, Math.min(sentences.length - 1, Math.floor(((clientX - left) / width) * sentences.length)));
}

strip.addEventListener('pointermove', (event) => readAt(indexUnder(event)));
strip.addEventListener('click', (event) => goTo(event.target === place ? place.valueAsNumber : indexUnder(event)));
place.addEventListener('input', () => readAt(place.valueAsNumber));
place.addEventListener('keydown', ({ key }) => key === 'Enter' && goTo(place.valueAsNumber));
