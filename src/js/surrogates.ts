// UTF-8 cannot hold half of a surrogate pair, so wasm sees U+FFFD there. Results give back the author's own units.

import type { Explanation, Input, Sentence, Summary } from './types.js';

const REPLACEMENT = '\uFFFD';
// With the `u` flag, a whole pair is one code point outside this class.
const SEEN_AS_REPLACEMENT = /[\uD800-\uDFFF\uFFFD]/gu;

export function restoreSummary(summary: Summary, inputs: readonly Input[]): Summary {
  if (summary.text.includes(REPLACEMENT)) {
    restoreSentences(summary.sentences, inputs);
    summary.text = restore(summary.text, summary.sentences.map(({ text }) => text).join(' '));
  }
  return summary;
}

export function restoreExplanation(explanation: Explanation, inputs: readonly Input[]): Explanation {
  restoreSummary(explanation.summary, inputs);
  restoreSentences(explanation.sentences, inputs);
  return explanation;
}

function restoreSentences(sentences: Sentence[], inputs: readonly Input[]): void {
  for (const sentence of sentences) {
    if (!sentence.text.includes(REPLACEMENT)) continue;
    sentence.text = restore(sentence.text, inputs[sentence.document ?? 0].text.slice(sentence.start, sentence.end));
  }
}

function restore(text: string, source: string): string {
  const originals = source.match(SEEN_AS_REPLACEMENT) ?? [];
  const pieces = text.split(REPLACEMENT);
  // Markup can hide such units or spell new ones, and then there is no telling which is which.
  if (pieces.length !== originals.length + 1) return text;
  return pieces.map((piece, at) => piece + (originals[at] ?? '')).join('');
}
