import { checkOptions, checkText, checkTexts } from './arguments.js';
import { admit, call } from './engine.js';
import { createModel } from './model.js';
import { restoreSentences, restoreSummary } from './surrogates.js';
import type { Explanation, Model, Options, Summary } from './types.js';

/** Picks the sentences that best stand for `text`. With no options, the model decides how many. */
export function summarize(text: string, options?: Options): Summary {
  return summarizeChecked([checkText(text)], checkOptions(options), false);
}

/** Writes one summary of several documents. Each sentence says which `document` it comes from. */
export function summarizeMany(texts: readonly string[], options?: Options): Summary {
  return summarizeChecked(checkTexts(texts), checkOptions(options), true);
}

/** Summarizes `text`, and also gives every sentence's score and topic, and each step's choice. */
export function explain(text: string, options?: Options): Explanation {
  checkText(text);
  const explanation = call(checkOptions(options), (wasm, settings) => wasm.explain(text, settings)).explanation();
  restoreSummary(explanation.summary, [text]);
  restoreSentences(explanation.sentences, [text]);
  return explanation;
}

/** Reads a file written by `nextsum-train`, for the `model` option. Throws if it is damaged or no model. */
export function loadModel(bytes: Uint8Array | ArrayBuffer): Model {
  const model = createModel(bytes);
  admit(model);
  return model;
}

function summarizeChecked(texts: string[], options: Options, namesDocuments: boolean): Summary {
  const reply = call(options, (wasm, settings) => wasm.summarize(texts, settings));
  return restoreSummary(reply.summary(namesDocuments), texts);
}
