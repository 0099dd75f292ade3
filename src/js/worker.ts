import { checkInputs, checkKeywordOptions, checkOptions, checkSignal, checkText } from './arguments.js';
import { createModel } from './model.js';
import type { Explanation, Input, Keyword, KeywordOptions, Model, Options, Section, Summary } from './types.js';
import type { Task } from './worker/protocol.js';
import { enqueue } from './worker/queue.js';

export type * from './types.js';

/** The main entry's options, and a way to give up. */
export interface WorkerOptions extends Options {
  /** Aborting stops the work, and rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** Picks the sentences that best stand for `text`, off the main thread. */
export async function summarize(text: string, options?: WorkerOptions): Promise<Summary> {
  return run('summarize', checkText(text), options);
}

/** Writes one summary of several documents, off the main thread. */
export async function summarizeMany(texts: readonly (string | Input)[], options?: WorkerOptions): Promise<Summary> {
  return run('summarizeMany', checkInputs(texts), options);
}

/** Summarizes `text` off the main thread, and also gives every sentence's score and topic, and each step's choice. */
export async function explain(text: string, options?: WorkerOptions): Promise<Explanation> {
  return run('explain', checkText(text), options);
}

/** Explains the summary that `summarizeMany` gives, off the main thread. */
export async function explainMany(texts: readonly (string | Input)[], options?: WorkerOptions): Promise<Explanation> {
  return run('explainMany', checkInputs(texts), options);
}

/** One line that says what `text` is about, made off the main thread. `maxChars` is 160 unless it is given. */
export async function describe(text: string, options?: WorkerOptions): Promise<Summary> {
  return run('describe', checkText(text), options);
}

/** A summary for each section of `text`, in order, made off the main thread. */
export async function outline(text: string, options?: WorkerOptions): Promise<Section[]> {
  return run('outline', checkText(text), options);
}

/** The words and phrases that `text` is about, best first, found off the main thread. */
export async function keywords(
  text: string,
  options?: KeywordOptions & Pick<WorkerOptions, 'signal'>,
): Promise<Keyword[]> {
  return run('keywords', checkText(text), options);
}

/** Counts words as `maxWords` does, off the main thread. */
export async function countWords(text: string, options?: Pick<WorkerOptions, 'signal'>): Promise<number> {
  return run('countWords', checkText(text), options);
}

/** Reads a file written by `nextsum-train`, for the `model` option. Rejects if it is damaged or no model. */
export async function loadModel(bytes: Uint8Array | ArrayBuffer): Promise<Model> {
  const model = createModel(bytes);
  await run('summarize', '', { model });
  return model;
}

function run<Result>(name: Task['name'], input: Task['input'], options?: WorkerOptions): Promise<Result> {
  const check = name === 'keywords' ? checkKeywordOptions : checkOptions;
  const task = { name, input, options: check(options, ['signal']) };
  return enqueue(task, checkSignal(options?.signal)) as Promise<Result>;
}
