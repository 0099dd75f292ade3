import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as nextsum from 'nextsum';
import { perform, takesMany, variedCalls } from '../support/calls.js';
import { performNatively } from '../support/native.js';

/**
 * Rewrites a native result as JavaScript gives it.
 * @param {unknown} result @param {import('../support/calls.js').Call} call
 */
function fromNative(result, call) {
  const encoded = call.texts.map((text) => Buffer.from(text));
  return JSON.parse(JSON.stringify(result), (_, value) => {
    if (value.start === undefined) return value;
    const { document, ...sentence } = value;
    for (const key of ['start', 'end']) sentence[key] = encoded[document ?? 0].toString('utf8', 0, value[key]).length;
    return takesMany(call.function) ? { ...sentence, document } : sentence;
  });
}

test('wasm and the native crate agree to the last bit of every score', () => {
  const calls = variedCalls(140);
  performNatively(calls).forEach(({ result }, at) => {
    assert.deepEqual(perform(nextsum, calls[at]), fromNative(result, calls[at]), `call ${at} differs`);
  });
});
