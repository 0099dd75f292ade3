// What surrounds the editor: where the text came from, its format, a tab for each file, and problems with files.

import { desk, nameOf } from '../desk.js';
import { byId, element } from '../dom.js';

const origin = byId('origin', HTMLElement);
const format = byId('format', HTMLSelectElement);
const tabs = byId('tabs', HTMLElement);
const restore = byId('restore', HTMLButtonElement);
const editor = byId('document', HTMLTextAreaElement);

/** @type {string | undefined} */
let reading;

/** @param {string[]} problems */
export function showProblems(problems) {
  byId('notice', HTMLElement).hidden = problems.length === 0;
  byId('problems', HTMLElement).replaceChildren(...problems.map((problem) => element('p', {}, problem)));
}

/** @param {string | undefined} name The file being read, if any is. */
export function showReading(name) {
  reading = name;
  showOrigin();
}

function showOrigin() {
  const { pages, shown } = desk;
  const name = pages.length > 1 ? `${pages.length} files` : shown.sample ? 'Invented sample' : (shown.file ?? '');
  const text = reading ? `Reading ${reading}…` : name;
  if (origin.textContent !== text) origin.textContent = text;
}

/** @param {import('../desk.js').Page} page */
function tab(page) {
  const name = nameOf(page);
  const ariaPressed = String(page === desk.shown);
  return element(
    'span',
    { className: 'tab' },
    element('button', { ariaPressed, onclick: () => desk.show(page) }, name),
    element('button', { ariaLabel: `Close ${name}`, onclick: () => desk.close(page) }, '×'),
  );
}

function render() {
  showOrigin();
  format.value = desk.shown.format;
  restore.hidden = desk.setAside.length === 0;
  for (const button of document.querySelectorAll('[data-sample]')) {
    button.ariaPressed = String(button.getAttribute('data-sample') === desk.shown.sample);
  }
  const hadFocus = tabs.contains(document.activeElement);
  tabs.hidden = desk.pages.length < 2;
  tabs.replaceChildren(...(tabs.hidden ? [] : desk.pages.map(tab)));
  if (hadFocus) (tabs.children[desk.pages.indexOf(desk.shown)]?.querySelector('button') ?? editor).focus();
}

desk.addEventListener('change', () => showProblems([]));
desk.addEventListener('change', render);
desk.addEventListener('edit', render);
format.addEventListener('change', () => desk.pickFormat(/** @type {import('../desk.js').Format} */ (format.value)));
byId('dismiss', HTMLButtonElement).addEventListener('click', () => {
  showProblems([]);
  editor.focus({ preventScroll: true });
});
byId('clear', HTMLButtonElement).addEventListener('click', () => {
  desk.open([]);
  editor.focus();
});
restore.addEventListener('click', () => {
  desk.restore();
  if (restore.hidden) editor.focus({ preventScroll: true });
});
