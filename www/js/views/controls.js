// The kind of summary and its options: length, an exact count, a word limit and a query.

import { byId } from '../dom.js';

/**
 * @typedef {import('../engine.js').Options} Options
 * @typedef {import('../engine.js').View} View
 */

const form = byId('controls', HTMLFormElement);
const views = byId('views', HTMLElement);
const count = byId('count', HTMLInputElement);
const limit = byId('limit', HTMLInputElement);
const query = byId('query', HTMLInputElement);
const leans = [...form.querySelectorAll('input')].filter(({ type }) => type === 'radio');

/** @param {HTMLInputElement} field */
const isSet = (field) => field.value !== '' && field.validity.valid;

export const chosenView = () =>
  /** @type {View} */ ([...views.querySelectorAll('input')].find(({ checked }) => checked)?.value);

/**
 * @param {View} view
 * @returns {Options} Only what differs from the defaults.
 */
export function chosenOptions(view) {
  const length = leans.find(({ checked }) => checked)?.value;
  return {
    ...(view !== 'line' && (length === 'short' || length === 'long') && { length }),
    ...(view !== 'line' && isSet(count) && { sentences: count.valueAsNumber }),
    ...(isSet(limit) && { maxWords: limit.valueAsNumber }),
    ...(query.value.trim() !== '' && { query: query.value.trim() }),
  };
}

/** @param {string} text */
export function ask(text) {
  query.value = text;
  query.dispatchEvent(new Event('input', { bubbles: true }));
}

/**
 * A lean and a count are two answers to one question, so setting either clears the other.
 * @param {EventTarget | null} changed
 */
function reconcile(changed) {
  if (leans.some((lean) => lean === changed)) count.value = '';
  if (changed === count) for (const lean of leans) lean.checked = !isSet(count) && lean.defaultChecked;
  for (const field of [count, limit]) field.ariaInvalid = String(!field.validity.valid);
  const wrong = [count, limit].find(({ validity }) => !validity.valid);
  byId('number-problem', HTMLElement).textContent = wrong ? `Give a whole number from 1 to ${wrong.max}.` : '';
}

/** @param {() => void} listener */
export function onControlsChange(listener) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    reconcile(target);
    listener();
  });
  views.addEventListener('input', () => {
    for (const field of [...leans, count]) field.disabled = chosenView() === 'line';
    listener();
  });
}
