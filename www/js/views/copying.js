import { announce } from '../dom.js';
import { showProblems } from './notice.js';

const CONFIRMATION_MS = 1500;

/**
 * The confirmation is drawn over the label. Changing the label would move the next button under the pointer.
 * @param {HTMLButtonElement} button
 * @param {() => string} text
 */
export function copyOnClick(button, text) {
  let timer = 0;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      return showProblems(['The browser does not let this page copy. Select the text, and copy it yourself.']);
    }
    announce('Copied');
    button.classList.add('copied');
    clearTimeout(timer);
    timer = window.setTimeout(() => button.classList.remove('copied'), CONFIRMATION_MS);
  });
}
