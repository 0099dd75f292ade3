// Options are read as Web IDL reads dictionaries, which is unlike the main entry: unknown names are ignored, values
// become strings, and a string outside an enumeration is a TypeError.

import { checkSignal } from '../arguments.js';
import { describe } from '../describe.js';
import type { SummarizerCreateOptions } from './types.js';

export type Settings = ReturnType<typeof readCreateOptions>;

export function readCreateOptions(options: unknown) {
  const given = readDictionary(options);
  const { type = 'key-points', format = 'markdown', length = 'short', preference = 'auto', sharedContext = '' } = given;
  if (given.monitor !== undefined && typeof given.monitor !== 'function') {
    throw new TypeError(`monitor must be a function, not ${describe(given.monitor)}`);
  }
  return {
    type: readEnum(type, 'type', ['tldr', 'teaser', 'key-points', 'headline'] as const),
    format: readEnum(format, 'format', ['plain-text', 'markdown'] as const),
    length: readEnum(length, 'length', ['short', 'medium', 'long'] as const),
    preference: readEnum(preference, 'preference', ['auto', 'speed', 'capability'] as const),
    expectedInputLanguages: readLanguages(given.expectedInputLanguages, 'expectedInputLanguages'),
    expectedContextLanguages: readLanguages(given.expectedContextLanguages, 'expectedContextLanguages'),
    outputLanguage: given.outputLanguage === undefined ? null : readLanguage(given.outputLanguage, 'outputLanguage'),
    sharedContext: `${sharedContext}`,
    signal: checkSignal(given.signal),
    monitor: given.monitor as SummarizerCreateOptions['monitor'],
  };
}

export function readCallOptions(options: unknown) {
  const { context = '', signal } = readDictionary(options);
  return { context: `${context}`, signal: checkSignal(signal) };
}

/** A summary is in its input's language, which is taken to be English unless the caller says otherwise. */
export function isSupported({ expectedInputLanguages, outputLanguage }: Settings): boolean {
  if (!outputLanguage) return true;
  const { language } = new Intl.Locale(outputLanguage);
  return (expectedInputLanguages ?? ['en']).some((tag) => new Intl.Locale(tag).language === language);
}

function readDictionary(options: unknown): Record<string, unknown> {
  if (options == null || typeof options === 'object') return (options ?? {}) as Record<string, unknown>;
  throw new TypeError(`options must be an object, not ${describe(options)}`);
}

function readEnum<Value extends string>(value: unknown, name: string, values: readonly Value[]): Value {
  const found = values.find((allowed) => allowed === `${value}`);
  if (found) return found;
  throw new TypeError(`${name} must be one of ${values.map(describe).join(', ')}, not ${describe(value)}`);
}

function readLanguages(tags: unknown = [], name: string): readonly string[] | null {
  if (typeof tags !== 'object' || tags === null || !(Symbol.iterator in tags)) {
    throw new TypeError(`${name} must be an array of language tags, not ${describe(tags)}`);
  }
  const distinct = new Set(Array.from(tags as Iterable<unknown>, (tag) => readLanguage(tag, name)));
  return distinct.size ? Object.freeze([...distinct]) : null;
}

function readLanguage(tag: unknown, name: string): string {
  try {
    return Intl.getCanonicalLocales(`${tag}`)[0];
  } catch {
    throw new RangeError(`${name} accepts language tags such as "en-GB", not ${describe(tag)}`);
  }
}
