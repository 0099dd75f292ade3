// Checks what callers pass, before any of it is copied to wasm memory or to a worker.

import { describe, kindOf } from './describe.js';
import { isModel } from './model.js';
import type { Model, Options } from './types.js';

/** The crate's `MAX_INPUT_UNITS`. */
export const MAX_INPUT_UNITS = 16_000_000;
export const LENGTHS = ['short', 'normal', 'long'] as const;
export const FORMATS = ['text', 'markdown', 'html', 'lines'] as const;
const OPTION_NAMES = ['length', 'sentences', 'maxWords', 'maxChars', 'format', 'query', 'model'];
// Far above anything that an input can reach, and within wasm's 32-bit integers.
const MAX_COUNT = 2 ** 30;

export function checkText(text: unknown, name = 'text'): string {
  if (typeof text !== 'string') throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}

export function checkTexts(texts: unknown): string[] {
  if (!Array.isArray(texts)) throw new TypeError(`texts must be an array of strings, not ${describe(texts)}`);
  const checked = Array.from(texts, (text, at) => checkText(text, `texts[${at}]`));
  const units = checked.reduce((sum, text) => sum + text.length, 0);
  checkSize(units, 'texts');
  return checked;
}

/** Returns a copy with the defaults filled in. An entry that has further options names them in `others`. */
export function checkOptions(options: unknown = {}, others: readonly string[] = []): Options {
  if (kindOf(options) !== 'Object') throw new TypeError(`options must be an object, not ${describe(options)}`);
  const given = options as Record<string, unknown>;
  for (const name of Object.keys(given)) {
    if (!OPTION_NAMES.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe(name)}: options are ${[...OPTION_NAMES, ...others].join(', ')}`);
    }
  }
  const { length = 'normal', sentences, maxWords, maxChars, format = 'text', query, model } = given;
  return {
    length: checkChoice(length, 'length', LENGTHS),
    sentences: checkCount(sentences, 'sentences'),
    maxWords: checkCount(maxWords, 'maxWords'),
    maxChars: checkCount(maxChars, 'maxChars'),
    format: checkChoice(format, 'format', FORMATS),
    query: query === undefined ? undefined : checkText(query, 'query'),
    model: checkModel(model),
  };
}

export function checkSignal(signal: unknown): AbortSignal | undefined {
  if (signal === undefined || kindOf(signal) === 'AbortSignal') return signal as AbortSignal | undefined;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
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

function checkModel(model: unknown): Model | undefined {
  if (model === undefined || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe(model)}`);
}
