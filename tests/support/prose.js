// Seeded documents for tests and benchmarks. They mean nothing, but have the sentence lengths, the skewed vocabulary
// and the punctuation of real prose. This file also runs in browsers.

const NOUNS = `council river bridge school market harbour study report plan budget station museum farm hospital village
  committee engineer teacher patient driver worker resident storm flood repair survey trial result price road forest
  company court law vote record season team garden library factory island railway contract meeting method sample
  signal machine winter supply network office family doctor author student service project policy evidence question`;
const VERBS = `approved delayed measured rebuilt reported opened closed replaced funded tested described rejected
  improved reduced visited crossed joined changed followed supported questioned recorded protected compared reached`;
const ADJECTIVES = `new old local small large public early late annual northern coastal second final serious quiet
  recent rural costly careful national empty modern narrow common independent`;
const PREPOSITIONS = 'in of for near with after before from on at by during';
const DETERMINERS = 'the the the the one their every its another';
const JOINS = [', and', ' because', ', but', ' while', ' after', ', although'];
const SYLLABLES = 'ba ler ton mi ran co dul fen ga hol is ker lo mar nes or pel quin ras tu ver wick an el'.split(' ');

/** @typedef {ReturnType<typeof createRandom>} Random */

/** @param {number} seed */
export function createRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  /** @param {number} least @param {number} most */
  const between = (least, most) => least + Math.floor(next() * (most - least + 1));
  /** @template Item @param {readonly Item[]} items */
  const pick = (items) => items[between(0, items.length - 1)];
  return { next, between, pick };
}

/** @param {Random} random */
function createEnglishWriter(random) {
  /** @param {string} list */
  const chooser = (list) => {
    const words = list.split(/\s+/);
    const favourite = random.between(0, words.length);
    return () => words[(favourite + Math.floor(random.next() ** 2 * words.length)) % words.length];
  };
  const [noun, verb, adjective, preposition, determiner] = [NOUNS, VERBS, ADJECTIVES, PREPOSITIONS, DETERMINERS].map(
    chooser,
  );
  // Ranks fall off as in Zipf's law, so that a longer text keeps meeting new words.
  const rareWord = () => {
    let word = '';
    for (let rank = 24 + Math.floor(60_000 ** random.next()); rank > 0; rank = Math.floor(rank / SYLLABLES.length)) {
      word += SYLLABLES[rank % SYLLABLES.length];
    }
    return word;
  };
  const phrase = () => {
    const kind = random.next();
    if (kind < 0.12) return capitalize(rareWord());
    if (kind < 0.17) return `${random.between(2, 900)} ${noun()}s`;
    if (kind < 0.2) return `the ${noun()}’s ${noun()}`;
    return `${determiner()} ${random.next() < 0.5 ? `${adjective()} ` : ''}${kind < 0.55 ? rareWord() : noun()}`;
  };
  const clause = () => `${phrase()} ${verb()} ${phrase()} ${preposition()} ${phrase()}`;
  return () => {
    let sentence = clause();
    while (random.next() < 0.5 && sentence.length < 180) sentence += `${random.pick(JOINS)} ${clause()}`;
    return `${capitalize(sentence)}.`;
  };
}

/** @param {string} text */
function capitalize(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * Paragraphs of sentences, with at least `words` words in all.
 * @param {number} words @param {number} seed
 */
export function paragraphs(words, seed) {
  const random = createRandom(seed);
  const write = createEnglishWriter(random);
  /** @type {string[][]} */
  const all = [];
  for (let left = words; left > 0;) {
    const paragraph = [];
    for (let count = random.between(1, 5); count > 0 && left > 0; count--) {
      const sentence = write();
      paragraph.push(sentence);
      left -= sentence.split(' ').length;
    }
    all.push(paragraph);
  }
  return all;
}

/** @param {number} words @param {number} [seed] */
export function prose(words, seed = 1) {
  return paragraphs(words, seed)
    .map((sentences) => sentences.join(' '))
    .join('\n\n');
}

/**
 * Chinese characters, two to a word, in clauses and sentences.
 * @param {number} words @param {number} [seed]
 */
export function chinese(words, seed = 1) {
  const random = createRandom(seed);
  const character = () => String.fromCharCode(0x4e00 + 7 * Math.floor(2500 ** random.next()));
  let text = '';
  while (text.length < 2 * words) {
    const clauses = Array.from({ length: random.between(2, 3) }, () =>
      Array.from({ length: random.between(8, 16) }, character).join(''),
    );
    text += `${clauses.join('，')}。${random.next() < 0.3 ? '\n\n' : ''}`;
  }
  return text;
}

/**
 * Marks plain paragraphs up with headings, emphasis, links and code.
 * @param {string} text
 */
export function toMarkdown(text) {
  const blocks = text.split(/\n\s*\n/).map((paragraph, at) => {
    const marked = paragraph.replace(/ the (\w+)/, ' the **$1**').replace(/ of (\w+)/, ' of [$1](/notes/$1)');
    return at % 6 ? marked : `## Part ${at / 6 + 1}\n\n${marked}\n\n~~~sh\nmake part-${at}\n~~~`;
  });
  return `---\ntitle: Notes\n---\n\n${blocks.join('\n\n')}\n`;
}

/**
 * Puts plain paragraphs in a page, with navigation, inline elements and entities.
 * @param {string} text
 */
export function toHtml(text) {
  const blocks = text.split(/\n\s*\n/).map((paragraph, at) => {
    const escaped = paragraph.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('’', '&rsquo;');
    const marked = escaped.replace(/ the (\w+)/, ' the <em>$1</em>').replace(/ of (\w+)/, ' of <a href="/$1">$1</a>');
    return `${at % 6 ? '' : `<h2>Part ${at / 6 + 1}</h2>`}<p class="copy">${marked}</p>`;
  });
  const navigation = '<nav><a href="/">Home</a> <a href="/archive">Archive</a></nav>';
  const body = `${navigation}<article>${blocks.join('\n')}</article>`;
  return `<!doctype html><html lang="en"><head><title>Notes</title></head><body>${body}</body></html>`;
}
