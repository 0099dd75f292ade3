// Puts samples and files on the desk. Whatever the user does next stops one that is still on its way.

import { desk } from './desk.js';
import { byId, messageOf } from './dom.js';
import { readFile } from './files/read.js';
import { showProblems } from './views/notice.js';
import { showReading } from './views/sources.js';

/** @typedef {import('./desk.js').Page} Page */

/** The package takes 16 million in one call, titles included. */
const MAX_CHARACTERS_IN_ALL = 15_000_000;
/** In a sample, this line parts one document from the next. */
const SAMPLE_DIVIDER = '\n* * *\n';

let pending = new AbortController();
/** Files that are added while others are being read wait for them. */
let queue = Promise.resolve();
/** @type {string | undefined} */
let reading;

/** @param {string | undefined} name */
function setReading(name) {
  reading = name;
  showReading(name);
}

export function cancelOpening() {
  pending.abort();
  pending = new AbortController();
  setReading(undefined);
}

/** @param {string} sample */
export async function openSample(sample) {
  cancelOpening();
  const { signal } = pending;
  try {
    const response = await fetch(`samples/${sample}`, { signal });
    if (!response.ok) throw new Error(response.statusText);
    const texts = (await response.text()).split(SAMPLE_DIVIDER);
    const format = sample.endsWith('.md') ? 'markdown' : 'text';
    const nameAt = (/** @type {number} */ at) => (texts.length > 1 ? sample.replace(/s?\./, `-${at + 1}.`) : undefined);
    if (!signal.aborted) desk.open(texts.map((text, at) => ({ text, format, sample, file: nameAt(at) })));
  } catch {
    if (!signal.aborted) showProblems(['The sample could not be loaded. Check the connection.']);
  }
}

/**
 * Reads the files that can be read, and says why the others cannot.
 * @param {File[]} files
 * @param {Page[]} staying
 * @param {AbortSignal} signal
 */
async function readAll(files, staying, signal) {
  /** @type {Page[]} */
  const pages = [];
  const problems = [];
  let characters = staying.reduce((sum, { text }) => sum + text.length, 0);
  for (const file of files) {
    if (signal.aborted) break;
    setReading(file.name);
    try {
      const { text, format, title, skippedPages } = await readFile(file, signal);
      if (characters + text.length > MAX_CHARACTERS_IN_ALL) {
        throw new Error('the files are too long together for this page, which takes 15 million characters');
      }
      characters += text.length;
      pages.push({ text, format, title, file: file.name });
      if (skippedPages) problems.push(`“${file.name}”: scanned pages were left out: ${skippedPages.join(', ')}.`);
    } catch (error) {
      problems.push(`“${file.name}”: ${messageOf(error)}.`);
    }
  }
  return { pages, problems };
}

/**
 * If none of the files can be read, the desk stays as it is.
 * @param {FileList | null | undefined} list
 * @param {'open' | 'add'} how
 */
export function takeFiles(list, how) {
  const files = [...(list ?? [])];
  if (files.length === 0) return;
  if (how === 'open' || !reading) cancelOpening();
  const { signal } = pending;
  if (!reading) setReading(files[0].name);
  queue = queue.then(async () => {
    const { pages, problems } = await readAll(files, how === 'add' && desk.hasFiles ? desk.pages : [], signal);
    if (signal.aborted) return;
    setReading(undefined);
    if (pages.length > 0) desk[how](pages);
    showProblems(problems);
  });
}

export function listenForChoices() {
  for (const button of document.querySelectorAll('[data-sample]')) {
    button.addEventListener('click', () => openSample(button.getAttribute('data-sample') ?? ''));
  }
  for (const how of /** @type {const} */ (['open', 'add'])) {
    const picker = byId(`${how}-files`, HTMLInputElement);
    picker.addEventListener('change', () => {
      takeFiles(picker.files, how);
      picker.value = '';
    });
  }

  const editor = byId('document', HTMLElement);
  /** @type {(id: string, act?: () => void) => void} */
  const onClick = (id, act) =>
    byId(id, HTMLButtonElement).addEventListener('click', () => {
      cancelOpening();
      act?.();
      editor.focus({ preventScroll: true });
    });
  onClick('cancel');
  onClick('clear', () => desk.open([]));
  onClick('restore', () => desk.restore());

  desk.addEventListener('edit', () => {
    if (reading) showProblems([`“${reading}” was not opened, so as to keep what you are typing.`]);
    cancelOpening();
  });
}
