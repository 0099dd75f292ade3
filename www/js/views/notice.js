// Problems with files and the like. The notice sticks to the top of the screen, however far the page is scrolled.

import { desk } from '../desk.js';
import { byId, element } from '../dom.js';

/** @param {string[]} problems */
export function showProblems(problems) {
  byId('notice', HTMLElement).hidden = problems.length === 0;
  byId('problems', HTMLElement).replaceChildren(...problems.map((problem) => element('p', {}, problem)));
}

desk.addEventListener('open', () => showProblems([]));
byId('dismiss', HTMLButtonElement).addEventListener('click', () => {
  showProblems([]);
  byId('document', HTMLElement).focus({ preventScroll: true });
});
