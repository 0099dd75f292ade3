// The other extractive summarizers on npm, each asked for three sentences through its documented interface.

const SENTENCES = 3;

/**
 * @typedef {object} Peer
 * @property {() => Promise<(text: string) => unknown>} load
 * @property {boolean} [isQuadratic] It needs many seconds for a book.
 * @property {boolean} [needsNode]
 */

/** @template Row @param {Row[]} rows @param {(row: Row) => number} score */
const top = (rows, score) => rows.sort((a, b) => score(b) - score(a)).slice(0, SENTENCES);

/** @type {Record<string, Peer>} */
export const PEERS = {
  'ts-textrank': {
    isQuadratic: true,
    async load() {
      const library = await import('ts-textrank');
      const { AbsoluteSummarizerConfig, DefaultTextParser, NullLogger, SorensenDiceSimilarity, Summarizer } =
        library.default ?? library;
      const parts = [new SorensenDiceSimilarity(), new DefaultTextParser()];
      const config = new AbsoluteSummarizerConfig(SENTENCES, ...parts, 0.85, Summarizer.SORT_OCCURENCE);
      return (text) => new Summarizer(config, new NullLogger()).summarize(text, 'en');
    },
  },
  'lexrank.js': {
    isQuadratic: true,
    async load() {
      const { default: lexrank } = await import('lexrank.js');
      return (text) => top(lexrank(text).flat(), (sentence) => sentence.weight);
    },
  },
  'wink-nlp': {
    async load() {
      const [wink, model] = await Promise.all([import('wink-nlp'), import('wink-eng-lite-web-model')]);
      const nlp = wink.default(model.default, ['sbd', 'pos']);
      return (text) => {
        const document = nlp.readDoc(text);
        const rows = /** @type {{ index: number, importance: number }[]} */ (
          document.out(nlp.its.sentenceWiseImportance)
        );
        return top(rows, (sentence) => sentence.importance).map(({ index }) =>
          document.sentences().itemAt(index).out(),
        );
      };
    },
  },
  'node-summarizer': {
    needsNode: true,
    async load() {
      const { SummarizerManager } = (await import('node-summarizer')).default;
      return (text) => new SummarizerManager(text, SENTENCES).getSummaryByFrequency().summary;
    },
  },
};
