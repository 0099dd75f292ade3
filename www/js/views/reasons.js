// A step's reasons, in plain words.

/** @type {Record<string, string>} Why a sentence won. */
const FOR_A_SENTENCE = {
  point: 'it states the point',
  key: 'it tells a key fact',
  outcome: 'it gives the answer, the decision or the next step',
  title: 'it shares the title’s words',
  words: 'it has more of the words that a summary of this would use',
  novelty: 'the runner-up repeats what is already said',
  standalone: 'it reads well alone, where the runner-up leans on something left out',
  needed: 'a later sentence needs it',
  prose: 'the runner-up looks like a caption, a greeting or a fragment',
  position: 'it stands where key sentences often do',
  topic: 'its topic is one that usually comes next',
  query: 'it answers the query',
  consensus: 'more of the sources say it',
  length: 'it suits the length of the summary',
  only: 'nothing else was left to choose',
};

/** @type {Record<string, string>} Why End won. */
const FOR_END = {
  length: 'the summary is long enough',
  novelty: 'what is left repeats what is already said',
  query: 'what is left does not answer the query',
  prose: 'what is left looks like captions, greetings or fragments',
  standalone: 'what is left leans on something left out',
  only: 'nothing else was left to choose',
};

/** A second reason is given when it weighs at least this share of the first. */
const WORTH_TELLING = 0.5;

/**
 * The clause that follows "because". A model of one's own may have reasons that are not known here.
 * @param {import('../../pkg/worker.js').Step} step
 */
export function because({ chosen, reasons }) {
  const [clauses, otherwise] =
    chosen === 'end' ? [FOR_END, 'no sentence would add enough'] : [FOR_A_SENTENCE, 'the model rates it highest'];
  const [first, second] = reasons;
  const main = clauses[first?.name] ?? otherwise;
  const other = second && second.weight >= WORTH_TELLING * first.weight ? clauses[second.name] : undefined;
  return other ? `${main}, and ${other}` : main;
}
