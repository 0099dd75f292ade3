// What surrounds the editor: where the text came from, its format, and a tab for each file.

import { desk, nameOf } from '../desk.js';
import { byId, element } from '../dom.js';

const origin = byId('origin', HTMLElement);
const format = byId('format', HTMLSelectElement);
const tabs = byId('tabs', HTMLElement);

/** @type {string | undefined} */
let reading;

/** @param {string | undefined} name The file being read, if any is. */
export function showReading(name) {
  reading = name;
  byId('cancel', HTMLElement).hidden = name === undefined;
  showOrigin();
}

function describeOrigin() {
  const { pages, shown } = desk;
  if (reading) return `Reading ${reading}…`;
  if (shown.sample) return 'Invented sample';
  if (pages.length > 1) return `${pages.length} files`;
  return shown.text === '' ? '' : (shown.file ?? '');
}

function showOrigin() {
  const text = describeOrigin();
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

function showTabs() {
  const hadFocus = tabs.contains(document.activeElement);
  tabs.hidden = desk.pages.length < 2;
  tabs.replaceChildren(...(tabs.hidden ? [] : desk.pages.map(tab)));
  const shown = tabs.querySelectorAll('span')[desk.pages.indexOf(desk.shown)];
  if (shown) tabs.scrollLeft = shown.offsetLeft - (tabs.clientWidth - shown.offsetWidth) / 2;
  if (hadFocus) (shown?.querySelector('button') ?? byId('document', HTMLElement)).focus();
}

function render() {
  showOrigin();
  format.value = desk.shown.format;
  byId('restore', HTMLElement).hidden = desk.setAside.length === 0;
  byId('add', HTMLElement).hidden = !desk.hasFiles;
  for (const button of document.querySelectorAll('[data-sample]')) {
    button.ariaPressed = String(button.getAttribute('data-sample') === desk.shown.sample);
  }
  showTabs();
}

for (const type of ['open', 'show', 'edit']) desk.addEventListener(type, render);
format.addEventListener('change', () => desk.pickFormat(/** @type {import('../desk.js').Format} */ (format.value)));
