// Ways of putting documents on the desk other than typing: samples, the file picker, dropping and pasting files.

import { desk } from './desk.js';
import { byId, messageOf } from './dom.js';
import { readFile } from './files/read.js';
import { showProblems, showReading } from './views/sources.js';

/** @param {string} sample */
export async function openSample(sample) {
  const turn = (desk.turn += 1);
  try {
    const response = await fetch(`samples/${sample}`);
    if (!response.ok) throw new Error(response.statusText);
    const text = await response.text();
    if (turn === desk.turn) desk.open([{ text, format: sample.endsWith('.md') ? 'markdown' : 'text', sample }]);
  } catch {
    showProblems(['The sample could not be loaded. Check the connection.']);
  }
}

/**
 * Opens the files that can be read, and says why the others cannot. If none can, the desk stays as it is.
 * @param {File[]} files
 */
async function openFiles(files) {
  const pages = [];
  const problems = [];
  for (const file of files) {
    showReading(file.name);
    try {
      const { text, format, skippedPages } = await readFile(file);
      pages.push({ text, format, file: file.name });
      if (skippedPages) problems.push(`“${file.name}”: scanned pages were left out: ${skippedPages.join(', ')}.`);
    } catch (error) {
      problems.push(`“${file.name}”: ${messageOf(error)}.`);
    }
  }
  showReading(undefined);
  if (pages.length > 0) desk.open(pages);
  showProblems(problems);
}

/** Files are opened in the order given, so a slow PDF cannot land on top of a later choice. */
let queue = Promise.resolve();

/** @param {FileList | null | undefined} list */
function take(list) {
  const files = [...(list ?? [])];
  if (files.length > 0) queue = queue.then(() => openFiles(files));
}

/** @param {DragEvent} event */
const carriesFiles = (event) => event.dataTransfer?.types.includes('Files') ?? false;

export function listenForDocuments() {
  for (const button of document.querySelectorAll('[data-sample]')) {
    button.addEventListener('click', () => openSample(button.getAttribute('data-sample') ?? ''));
  }

  const picker = byId('files', HTMLInputElement);
  picker.addEventListener('change', () => {
    take(picker.files);
    picker.value = '';
  });

  // Word and others put a picture of the selection on the clipboard beside its text.
  addEventListener('paste', ({ clipboardData }) => {
    if (!clipboardData?.types.includes('text/plain')) take(clipboardData?.files);
  });

  const veil = byId('drop', HTMLElement);
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    veil.hidden = false;
  });
  veil.addEventListener('dragleave', () => (veil.hidden = true));
  addEventListener('drop', (event) => {
    veil.hidden = true;
    if (!carriesFiles(event)) return;
    event.preventDefault();
    take(event.dataTransfer?.files);
  });
}
