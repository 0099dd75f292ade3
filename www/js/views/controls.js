// The options: length, an exact count, a query, and a model of one's own.

import { byId, messageOf } from '../dom.js';
import { ask } from '../engine.js';

/** @typedef {import('../engine-worker.js').Options} Options */

const form = byId('controls', HTMLFormElement);
const count = byId('count', HTMLInputElement);
const query = byId('query', HTMLInputElement);
const picker = byId('model', HTMLInputElement);
const unload = byId('unload', HTMLButtonElement);
const modelState = byId('model-state', HTMLElement);
const leans = [...form.querySelectorAll('input')].filter(({ type }) => type === 'radio');

/** @type {string | undefined} */
let modelName;

export const ownModelName = () => modelName;

const hasCount = () => count.value !== '' && count.validity.valid;

/** @returns {Options} Only what differs from the defaults. */
export function chosenOptions() {
  const length = leans.find(({ checked }) => checked)?.value;
  return {
    ...((length === 'short' || length === 'long') && { length }),
    ...(hasCount() && { sentences: count.valueAsNumber }),
    ...(query.value.trim() !== '' && { query: query.value.trim() }),
  };
}

/**
 * A lean and a count are two answers to one question, so setting either clears the other.
 * @param {EventTarget | null} changed
 */
function reconcile(changed) {
  if (leans.some((lean) => lean === changed)) count.value = '';
  if (changed === count) for (const lean of leans) lean.checked = !hasCount() && lean.defaultChecked;
  count.ariaInvalid = String(!count.validity.valid);
  byId('count-problem', HTMLElement).textContent = count.validity.valid
    ? ''
    : `Give a whole number from ${count.min} to ${count.max}.`;
}

/** @param {File | undefined} file None, for the built-in model. */
async function useModel(file) {
  try {
    await ask('useModel', await file?.arrayBuffer());
    modelName = file?.name;
    modelState.textContent = file ? `Using “${file.name}”.` : 'Using the built-in model.';
    modelState.classList.remove('field-problem');
  } catch (error) {
    modelState.textContent = `“${file?.name}” was not loaded: ${messageOf(error)}`;
    modelState.classList.add('field-problem');
  }
  unload.hidden = modelName === undefined;
}

/** @param {() => void} listener */
export function onControlsChange(listener) {
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', ({ target }) => {
    reconcile(target);
    listener();
  });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) void useModel(file).then(listener);
  });
  unload.addEventListener('click', () => {
    picker.focus();
    void useModel(undefined).then(listener);
  });
}
