import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as main from 'nextsum';
import * as worker from 'nextsum/worker';
import { prose } from '../support/prose.js';

const text = prose(300);
const expected = main.summarize(text);
const tooLong = 'a'.repeat(16_000_001);

/** @type {[name: keyof typeof main, args: unknown[], kind: ErrorConstructor, message: RegExp][]} */
const MISTAKES = [
  ['summarize', [], TypeError, /^text must be a string, not undefined/],
  ['summarize', [Buffer.from(text)], TypeError, /^text must be a string, not a Uint8Array/],
  ['summarize', [[text]], TypeError, /^text must be a string, not an Array/],
  ['explain', [Promise.resolve(text)], TypeError, /^text must be a string, not a Promise/],
  ['summarizeMany', [text], TypeError, /^texts must be an array of documents, not a long string$/],
  ['summarizeMany', [[text, null]], TypeError, /^texts\[1\] must be a string or { text, format, title }, not null/],
  ['summarizeMany', [[{ body: text }]], TypeError, /^texts\[0\]\.text must be a string, not undefined/],
  ['explainMany', [[{ text, format: 'pdf' }]], RangeError, /^texts\[0\]\.format must be one of/],
  ['summarizeMany', [[{ text, title: 3 }]], TypeError, /^texts\[0\]\.title must be a string, not 3/],
  ['describe', [text, { title: null }], TypeError, /^title must be a string, not null/],
  ['outline', [text, { ratio: 20 }], RangeError, /^ratio must be a number above 0 and up to 1, not 20/],
  ['summarize', [text, { ratio: 0 }], RangeError, /^ratio must be a number above 0/],
  ['summarize', [text, { ratio: '0.2' }], TypeError, /^ratio must be a number above 0/],
  ['keywords', [text, { count: 0 }], RangeError, /^count must be a whole number of at least 1/],
  ['keywords', [text, { sentences: 3 }], TypeError, /^unknown option "sentences": options are count, format/],
  ['countWords', [3], TypeError, /^text must be a string, not 3/],
  ['summarizeMany', [new Array(2)], TypeError, /^texts\[0\] must be a string/],
  ['summarize', [text, 3], TypeError, /^options must be an object, not 3/],
  ['summarize', [text, null], TypeError, /^options must be an object/],
  ['summarize', [text, []], TypeError, /^options must be an object/],
  ['summarize', [text, { max_words: 5 }], TypeError, /^unknown option "max_words".*maxWords/],
  ['summarize', [text, { length: 3 }], TypeError, /^length must be one of "short", "normal", "long", not 3/],
  ['summarize', [text, { length: 'medium' }], RangeError, /^length must be one of .*not "medium"/],
  ['explain', [text, { format: 'pdf' }], RangeError, /^format must be one of "text", "markdown", "html", "lines"/],
  ['summarize', [text, { sentences: '3' }], TypeError, /^sentences must be a whole number of at least 1, not "3"/],
  ['summarize', [text, { sentences: 3n }], TypeError, /^sentences must be a whole number/],
  ['summarize', [text, { sentences: 0 }], RangeError, /^sentences must be a whole number of at least 1, not 0/],
  ['summarize', [text, { maxWords: 2.5 }], RangeError, /^maxWords must be a whole number/],
  ['summarize', [text, { maxWords: NaN }], RangeError, /^maxWords must be a whole number/],
  ['summarizeMany', [[text], { maxChars: -1 }], RangeError, /^maxChars must be a whole number/],
  ['summarize', [text, { query: Symbol() }], TypeError, /^query must be a string/],
  ['summarize', [text, { model: new Uint8Array(8) }], TypeError, /^model must be a Model from loadModel/],
  ['loadModel', ['my.model'], TypeError, /^bytes must be a Uint8Array or an ArrayBuffer/],
  ['summarize', [tooLong], RangeError, /^text is too long.*16 million/],
  ['summarizeMany', [[tooLong.slice(1), 'a']], RangeError, /^texts is too long.*16 million/],
  ['summarize', ['<div>'.repeat(100_000), { format: 'html' }], RangeError, /nesting/],
  ['explain', [`${'>'.repeat(100_000)} deep`, { format: 'markdown' }], RangeError, /nesting/],
];

for (const [name, args, kind, message] of MISTAKES) {
  test(`${name} throws a ${kind.name} like ${message}, and the next call works`, async () => {
    const error = { constructor: kind, message };
    assert.throws(() => Reflect.apply(main[name], undefined, args), error);
    assert.deepEqual(main.summarize(text), expected);
    await assert.rejects(Reflect.apply(worker[name], undefined, args), error);
    assert.deepEqual(await worker.summarize(text), expected);
  });
}

test('an option that is undefined is left out', () => {
  assert.deepEqual(main.summarize(text, { length: undefined, sentences: undefined, model: undefined }), expected);
});

test('counts beyond 32 bits do not wrap around', () => {
  assert.deepEqual(main.summarize(text, { maxWords: 2 ** 32 + 1, maxChars: Number.MAX_SAFE_INTEGER }), expected);
  assert.deepEqual(main.summarize(text, { sentences: 2 ** 32 + 1 }), main.summarize(text, { sentences: 1000 }));
});

test('input of exactly the limit is accepted', () => {
  assert.deepEqual(main.summarize(text.padEnd(16_000_000)), expected);
});
