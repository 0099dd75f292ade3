// A model of one's own, in place of the built-in one.

import { byId, element, messageOf } from '../dom.js';
import { loadModel } from '../engine.js';

const picker = byId('model', HTMLInputElement);
const unload = byId('unload', HTMLButtonElement);
const state = byId('model-state', HTMLElement);

/** @type {{ name: string, model: import('../../pkg/worker.js').Model } | undefined} */
let own;
/** @type {(() => void) | undefined} */
let notify;

export const ownModel = () => own;

/** @param {() => void} listener */
export function onModelChange(listener) {
  notify = listener;
}

const nameInUse = () => (own ? `“${own.name}”` : 'the built-in model');

/** @param {File | undefined} file None, for the built-in model. */
export async function useModel(file) {
  try {
    own = file && { name: file.name, model: await loadModel(await file.arrayBuffer()) };
    state.textContent = `Using ${nameInUse()}.`;
    unload.hidden = !own;
    notify?.();
  } catch (error) {
    const refusal = `“${file?.name}” was not loaded: ${messageOf(error)}.`;
    state.replaceChildren(element('span', { className: 'field-problem' }, refusal), ` Still using ${nameInUse()}.`);
  }
}

picker.addEventListener('change', () => {
  const file = picker.files?.[0];
  picker.value = '';
  if (file) void useModel(file);
});
unload.addEventListener('click', () => {
  picker.focus();
  void useModel(undefined);
});
