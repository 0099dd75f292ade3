import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as nextsum from 'nextsum';
import { perform, variedCalls } from '../support/calls.js';
import { watchWasmMemory } from '../support/memory.js';
import { prose } from '../support/prose.js';
import { ROOT } from '../support/server.js';
import { runScript } from '../support/shell.js';

const memories = watchWasmMemory();

/** @param {number} rounds @param {() => void} work @param {number} [slack] bytes that fragmentation may cost */
function assertFlat(rounds, work, slack = 0) {
  const repeat = () => Array.from({ length: rounds }, work);
  repeat();
  const warm = memories();
  repeat();
  repeat();
  assert.equal(memories().length, warm.length);
  memories().forEach((size, at) => assert.ok(size <= warm[at] + slack, `it grew from ${warm[at]} to ${size}`));
}

test('importing starts nothing', () => {
  assert.deepEqual(memories(), []);
});

// First, while the heap is too small to hide a leak of a few bytes a call.
test('memory stays flat over 30,000 short calls', () => {
  const text = prose(30);
  assertFlat(10_000, () => void nextsum.summarize(text, { query: 'bridge' }));
});

test('memory stays flat over every kind of call', () => {
  const calls = variedCalls(25).slice(1);
  assertFlat(10, () => calls.forEach((call) => perform(nextsum, call)));
});

test('models need no free(), even in a loop that never yields to the collector', () => {
  const bytes = readFileSync(`${ROOT}/models/nextsum.model`);
  // The slack is less than a single leaked model would take.
  assertFlat(100, () => void nextsum.summarize('One sentence.', { model: nextsum.loadModel(bytes) }), bytes.length);
});

test('a call that runs out of memory says so, and the next call works', () => {
  const script = `
    import { summarize } from 'nextsum';
    try {
      summarize('語。'.repeat(8_000_000));
    } catch (error) {
      console.log(error.message);
    }
    console.log(summarize('All is well.').text);`;
  assert.match(runScript(script, ['--wasm-max-mem-pages=400']), /out of memory.*\nAll is well\.$/);
});

test('the memory that a huge input took is given back', () => {
  const text = prose(500);
  const model = nextsum.loadModel(readFileSync(`${ROOT}/models/nextsum.model`));
  const expected = nextsum.summarize(text, { model });
  nextsum.summarize(`${'語'.repeat(40)}。`.repeat(390_000), { sentences: 1 });
  assert.deepEqual(nextsum.summarize(text, { model }), expected);
  assert.ok(memories()[memories().length - 1] < 2 ** 25);
});
