// Checks what callers pass, before any of it is copied to wasm memory or to a worker.

import { describe, kindOf } from './describe.js';
import { isModel } from './model.js';
import type { Input, KeywordOptions, Model, Options } from './types.js';

/** The crate's `MAX_INPUT_UNITS`. */
export const MAX_INPUT_UNITS = 16_000_000;
export const LENGTHS = ['short', 'normal', 'long'] as const;
export const FORMATS = ['text', 'markdown', 'html', 'lines'] as const;
const OPTION_NAMES = ['length', 'sentences', 'ratio', 'maxWords', 'maxChars', 'format', 'query', 'title', 'model'];
const KEYWORD_OPTION_NAMES = ['count', 'format', 'title', 'model'];
const USUAL_KEYWORD_COUNT = 8;
// Far above anything that an input can reach, and within wasm's 32-bit integers.
const MAX_COUNT = 2 ** 30;

export function checkText(text: unknown, name = 'text'): string {
  if (typeof text !== 'string') throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}

/** Returns each document as an object of its own. */
export function checkInputs(texts: unknown): Input[] {
  if (!Array.isArray(texts)) throw new TypeError(`texts must be an array of documents, not ${describe(texts)}`);
  const inputs = Array.from(texts, (input, at) => checkInput(input, `texts[${at}]`));
  const units = inputs.reduce((sum, { text, title = '' }) => sum + text.length + title.length, 0);
  checkSize(units, 'texts');
  return inputs;
}

// Other fields are let through, since callers' records often have an id or an address as well.
function checkInput(input: unknown, name: string): Input {
  if (typeof input === 'string') return { text: checkText(input, name), format: undefined, title: undefined };
  if (kindOf(input) !== 'Object') {
    throw new TypeError(`${name} must be a string or { text, format, title }, not ${describe(input)}`);
  }
  const { text, format, title } = input as Record<string, unknown>;
  return {
    text: checkText(text, `${name}.text`),
    format: format === undefined ? undefined : checkChoice(format, `${name}.format`, FORMATS),
    title: checkOptionalText(title, `${name}.title`),
  };
}

/** Returns a copy with the defaults filled in. An entry that has further options names them in `others`. */
export function checkOptions(options: unknown = {}, others: readonly string[] = []): Options {
  const given = checkNames(options, OPTION_NAMES, others);
  const { length = 'normal', sentences, ratio, maxWords, maxChars, format = 'text', query, title, model } = given;
  return {
    length: checkChoice(length, 'length', LENGTHS),
    sentences: checkCount(sentences, 'sentences'),
    ratio: checkRatio(ratio),
    maxWords: checkCount(maxWords, 'maxWords'),
    maxChars: checkCount(maxChars, 'maxChars'),
    format: checkChoice(format, 'format', FORMATS),
    query: checkOptionalText(query, 'query'),
    title: checkOptionalText(title, 'title'),
    model: checkModel(model),
  };
}

/** The same for the few options of `keywords`. */
export function checkKeywordOptions(
  options: unknown = {},
  others: readonly string[] = [],
): KeywordOptions & { count: number } {
  const { count, ...rest } = checkNames(options, KEYWORD_OPTION_NAMES, others);
  const { format, title, model } = checkOptions(rest, others);
  return { count: checkCount(count, 'count') ?? USUAL_KEYWORD_COUNT, format, title, model };
}

export function checkSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || kindOf(signal) === 'AbortSignal') return signal as AbortSignal | undefined;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
}

function checkNames(options: unknown, names: readonly string[], others: readonly string[]): Record<string, unknown> {
  if (kindOf(options) !== 'Object') throw new TypeError(`options must be an object, not ${describe(options)}`);
  for (const name of Object.keys(options as object)) {
    if (!names.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe(name)}: options are ${[...names, ...others].join(', ')}`);
    }
  }
  return options as Record<string, unknown>;
}

function checkOptionalText(text: unknown, name: string): string | undefined {
  return text === undefined ? undefined : checkText(text, name);
}

function checkSize(units: number, name: string): void {
  if (units > MAX_INPUT_UNITS) {
    throw new RangeError(`${name} is too long: it accepts at most 16 million UTF-16 units, not ${units}`);
  }
}

function checkChoice<Choice>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const message = `${name} must be one of ${choices.map(describe).join(', ')}, not ${describe(value)}`;
  throw typeof value === 'string' ? new RangeError(message) : new TypeError(message);
}

function checkCount(value: unknown, name: string): number | undefined {
  if (value === undefined) return undefined;
  if (typeof value === 'number' && Number.isInteger(value) && value >= 1) return Math.min(value, MAX_COUNT);
  const message = `${name} must be a whole number of at least 1, not ${describe(value)}`;
  throw typeof value === 'number' ? new RangeError(message) : new TypeError(message);
}

function checkRatio(value: unknown): number | undefined {
  if (value === undefined) return undefined;
  // Wasm holds it in 32 bits, which would round a tiny ratio to zero.
  if (typeof value === 'number' && value > 0 && value <= 1) return Math.max(value, 1 / MAX_COUNT);
  const message = `ratio must be a number above 0 and up to 1, not ${describe(value)}`;
  throw typeof value === 'number' ? new RangeError(message) : new TypeError(message);
}

function checkModel(model: unknown): Model | undefined {
  if (model === undefined || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe(model)}`);
}
