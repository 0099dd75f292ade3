// Seeded, untidy documents for property tests.

import { test } from 'node:test';
import { createRandom, paragraphs } from './prose.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 150) }, (_, seed) => seed);
const ODD_WORDS = ['naïve', '😀', '👩‍👩‍👧', 'Zürich', 'x\uD83Dy', '\uDC00', '\uFFFD', 'ἀρχή', '(aside)', 'R&D', '3.5%'];
const SPACES = [' ', ' ', ' ', '  ', '\t', '\u00A0'];
const BREAKS = ['\n\n', '\r\n\r\n', '\n \n\n'];
export const SCRAPS = [
  ...ODD_WORDS,
  ...SPACES,
  ...BREAKS,
  ...'. ! ? … 。 - * # > | ` ``` [ ]( ) < </ <p> <!-- & &#x " “ ” 1. Dr. word The 漢字 ภาษา عربي'.split(' '),
  ...'\0\r\n\f\u00AD\u200B\u2028\u202E\uFEFF\u0301',
];

/** English with odd characters and spacing, and some paragraphs said twice. @param {number} seed */
export function untidyProse(seed) {
  const random = createRandom(seed);
  const blocks = paragraphs(random.pick([10, 80, 400, 1500]), seed).map((sentences) =>
    sentences.join(' ').replace(/ (?=[a-z])/g, () => {
      const space = random.pick(SPACES);
      return random.next() < 0.03 ? `${space}${random.pick(ODD_WORDS)} ` : space;
    }),
  );
  const repeated = blocks.flatMap((block) => (random.next() < 0.2 ? [block, block] : [block]));
  return random.pick(['', '\uFEFF', '\n  ']) + repeated.join(random.pick(BREAKS));
}

/** @param {string} name @param {(seed: number) => void} check */
export function forEverySeed(name, check) {
  test(name, () => {
    for (const seed of SEEDS) {
      try {
        check(seed);
      } catch (error) {
        throw new Error(`fails for seed ${seed}`, { cause: error });
      }
    }
  });
}

/** @param {string} text */
export const collapse = (text) => text.replace(/\s+/g, ' ');
