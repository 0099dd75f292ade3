// Dropped files join those that are open, unless they land on "start afresh" or on the model's button.

import { desk } from './desk.js';
import { byId } from './dom.js';
import { takeFiles } from './opening.js';
import { useModel } from './views/model.js';

const veil = byId('drop', HTMLElement);
const afresh = byId('drop-afresh', HTMLElement);
const modelZone = byId('model-zone', HTMLElement);

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes('Files') ?? false;

/** @type {(event: Event, zone: Element) => boolean} */
const isOn = (event, zone) => event.composedPath().includes(zone);

/** @param {DragEvent} event */
function hover(event) {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  const invitation = desk.hasFiles ? 'Drop to add to the open files' : 'Drop to summarize';
  const main = byId('drop-main', HTMLElement);
  if (main.textContent !== invitation) main.textContent = invitation;
  afresh.hidden = !desk.hasFiles;
  veil.hidden = false;
}

/** @param {DragEvent} event */
function drop(event) {
  veil.hidden = true;
  if (!carriesFiles(event)) return;
  event.preventDefault();
  const files = event.dataTransfer?.files;
  if (isOn(event, modelZone)) return void (files?.[0] && useModel(files[0]));
  takeFiles(files, isOn(event, afresh) ? 'open' : 'add');
  byId('workspace', HTMLElement).scrollIntoView({ block: 'nearest' });
}

export function listenForDrops() {
  addEventListener('dragover', hover);
  addEventListener('drop', drop);
  for (const zone of [veil, modelZone]) {
    zone.addEventListener('dragleave', ({ relatedTarget }) => (veil.hidden ||= relatedTarget === null));
  }
}
