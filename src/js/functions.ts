import { checkInputs, checkKeywordOptions, checkOptions, checkText } from './arguments.js';
import { admit, call, run } from './engine.js';
import { createModel } from './model.js';
import { restoreExplanation, restoreSummary } from './surrogates.js';
import type { Explanation, Input, Keyword, KeywordOptions, Model, Options, Section, Summary } from './types.js';

/** Picks the sentences that best stand for `text`. With no options, the model decides how many. */
export function summarize(text: string, options?: Options): Summary {
  checkText(text);
  const reply = call(checkOptions(options), (wasm, settings) => wasm.summarize(text, settings));
  return restoreSummary(reply.summary(), [{ text }]);
}

/** Writes one summary of several documents. Each sentence says which `document` it comes from. */
export function summarizeMany(texts: readonly (string | Input)[], options?: Options): Summary {
  const inputs = checkInputs(texts);
  const reply = call(checkOptions(options), (wasm, settings) => wasm.summarizeMany(inputs, settings, false));
  return restoreSummary(reply.summary(true), inputs);
}

/** Summarizes `text`, and also gives every sentence's score and topic, and each step's choice. */
export function explain(text: string, options?: Options): Explanation {
  checkText(text);
  const reply = call(checkOptions(options), (wasm, settings) => wasm.explain(text, settings));
  return restoreExplanation(reply.explanation(), [{ text }]);
}

/** Explains the summary that `summarizeMany` gives. Its `sentences` run through all the documents. */
export function explainMany(texts: readonly (string | Input)[], options?: Options): Explanation {
  const inputs = checkInputs(texts);
  const reply = call(checkOptions(options), (wasm, settings) => wasm.summarizeMany(inputs, settings, true));
  return restoreExplanation(reply.explanation(true), inputs);
}

/** One line that says what `text` is about. `maxChars` is 160 unless it is given. */
export function describe(text: string, options?: Options): Summary {
  checkText(text);
  const reply = call(checkOptions(options), (wasm, settings) => wasm.describe(text, settings));
  return restoreSummary(reply.summary(), [{ text }]);
}

/** A summary for each section of `text`, in order. The options for length apply to each. */
export function outline(text: string, options?: Options): Section[] {
  checkText(text);
  const sections = call(checkOptions(options), (wasm, settings) => wasm.outline(text, settings)).sections();
  for (const { summary } of sections) restoreSummary(summary, [{ text }]);
  return sections;
}

/** The words and phrases that `text` is about, best first. */
export function keywords(text: string, options?: KeywordOptions): Keyword[] {
  checkText(text);
  const { count, ...others } = checkKeywordOptions(options);
  return call(checkOptions(others), (wasm, settings) => wasm.keywords(text, settings, count)).keywords();
}

/** Counts words as `maxWords` does: between spaces, and two characters to a word in scripts without spaces. */
export function countWords(text: string): number {
  checkText(text);
  return run((wasm) => wasm.countWords(text));
}

/** Reads a file written by `nextsum-train`, for the `model` option. Throws if it is damaged or no model. */
export function loadModel(bytes: Uint8Array | ArrayBuffer): Model {
  const model = createModel(bytes);
  admit(model);
  return model;
}
