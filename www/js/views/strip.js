// The document as a strip: a band of colour for each run of a topic, under the step's candidates.

import { byId, element, quoted } from '../dom.js';

/**
 * @typedef {import('../engine-worker.js').Explanation} Explanation
 * @typedef {Explanation['sentences'][number]} Sentence
 */

const NAMING_WORDS = 4;
/** Handed out from the document's commonest topic down, so that the colours seen most differ most. */
const HUES = [250, 35, 160, 315, 205, 125, 0, 285, 65, 180];

const bands = byId('bands', SVGSVGElement);
const pins = byId('pins', HTMLElement);
const place = byId('place', HTMLInputElement);

/** @type {Pick<Explanation, 'sentences' | 'topics'>} */
let shown = { sentences: [], topics: [] };
/** @type {number[]} */
let commonestFirst = [];

/** @param {number} topic */
const nameOfTopic = (topic) => shown.topics[topic]?.slice(0, NAMING_WORDS).join(', ') || `topic ${topic + 1}`;

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {number} topic
 */
function coloured(node, topic) {
  const rank = commonestFirst.indexOf(topic);
  node.style.setProperty('--hue', String(HUES[rank % HUES.length]));
  node.style.setProperty('--shade', String(Math.floor(rank / HUES.length) % 3));
  return node;
}

/**
 * A sentence's number, in its topic's colour.
 * @param {Sentence} sentence
 */
export function topicChip({ index, topic }) {
  const title = `Sentence ${index + 1}. Topic: ${nameOfTopic(topic)}`;
  return coloured(element('span', { className: 'chip', title }, String(index + 1)), topic);
}

/** @param {number} index */
function readAt(index) {
  const sentence = shown.sentences[index];
  if (!sentence) return;
  const name = nameOfTopic(sentence.topic);
  place.value = String(index);
  place.ariaValueText = `Sentence ${index + 1}, topic ${name}: ${sentence.text}`;
  place.parentElement?.style.setProperty('--place', String(index));
  const body = element('span', {}, element('small', {}, `Topic: ${name}`), quoted(sentence.text));
  byId('at-place', HTMLElement).replaceChildren(topicChip(sentence), body);
}

/** @param {Explanation} explanation */
export function showTopics(explanation) {
  shown = explanation;
  const { sentences } = explanation;
  /** @type {Map<number, { size: number, outline: string }>} */
  const topics = new Map();
  let start = 0;
  for (const [index, { topic }] of sentences.entries()) {
    if (sentences[index + 1]?.topic === topic) continue;
    const { size, outline } = topics.get(topic) ?? { size: 0, outline: '' };
    topics.set(topic, { size: size + index + 1 - start, outline: `${outline}M${start} 0H${index + 1}V1H${start}z` });
    start = index + 1;
  }
  commonestFirst = [...topics].sort(([, a], [, b]) => b.size - a.size).map(([topic]) => topic);

  bands.setAttribute('viewBox', `0 0 ${sentences.length} 1`);
  bands.replaceChildren();
  const legend = [...topics].map(([topic, { outline }]) => {
    const band = coloured(document.createElementNS('http://www.w3.org/2000/svg', 'path'), topic);
    band.setAttribute('d', outline);
    bands.append(band);
    const entry = coloured(element('li', {}, nameOfTopic(topic)), topic);
    entry.addEventListener('pointerenter', () => band.classList.add('lit'));
    entry.addEventListener('pointerleave', () => band.classList.remove('lit'));
    return entry;
  });
  byId('legend', HTMLElement).replaceChildren(...legend);
  place.max = String(sentences.length - 1);
  place.parentElement?.style.setProperty('--sentences', String(sentences.length));
}

/**
 * @param {Explanation['steps'][number]} step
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

place.addEventListener('input', () => readAt(place.valueAsNumber));
place.addEventListener('pointermove', ({ buttons, offsetX }) => {
  if (buttons === 0) readAt(Math.floor((offsetX / place.clientWidth) * shown.sentences.length));
});
