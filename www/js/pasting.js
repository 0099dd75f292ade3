// Paste and undo, where the text field's own would do nothing or the wrong thing.

import { desk } from './desk.js';
import { byId } from './dom.js';
import { cancelOpening, takeFiles } from './opening.js';
import { continueAtEnd } from './views/editor.js';

const editor = byId('document', HTMLTextAreaElement);

/** @param {EventTarget | null} target */
const isControlField = (target) => target instanceof HTMLInputElement && ['search', 'number'].includes(target.type);

/** @param {ClipboardEvent} event */
function paste(event) {
  const text = event.clipboardData?.getData('text/plain');
  // Word and others put a picture of the selection on the clipboard beside its text.
  if (!text) return takeFiles(event.clipboardData?.files, 'add');
  const { sample, picked, format } = desk.shown;
  if (isControlField(event.target) || (document.activeElement === editor && !sample)) return;
  event.preventDefault();
  cancelOpening();
  desk.open([{ text, edited: true, ...(picked ? { picked, format } : { format: 'text' }) }]);
  continueAtEnd();
  byId('workspace', HTMLElement).scrollIntoView({ block: 'nearest' });
}

/** @param {KeyboardEvent} event */
function undo(event) {
  // A keyboard without Latin letters has its shortcuts where an American one does.
  const isZ = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 'z' : event.code === 'KeyZ';
  const isUndo = isZ && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
  if (isUndo && !isControlField(event.target) && desk.undo()) event.preventDefault();
}

export function listenForPastes() {
  addEventListener('paste', paste);
  addEventListener('keydown', undo);
}
