import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { explain, loadModel } from 'nextsum';
import * as worker from 'nextsum/worker';
import { paragraphs, prose } from '../support/prose.js';
import { ROOT } from '../support/server.js';
import { run, scratchFolder } from '../support/shell.js';

const text = prose(500);
const shipped = readFileSync(`${ROOT}/models/nextsum.model`);
const trained = train();

function train() {
  const examples = Array.from({ length: 40 }, (_, seed) => {
    const sentences = paragraphs(200, seed).flat();
    return JSON.stringify({ text: sentences.join(' '), summary: sentences.at(-1) });
  });
  const folder = scratchFolder({ 'data.jsonl': examples.join('\n') });
  const trainer = ['run', '--quiet', '--features', 'train', '--bin', 'nextsum-train', '--'];
  run('cargo', [...trainer, 'train', '--out', `${folder}/own.model`, `${folder}/data.jsonl`]);
  return readFileSync(`${folder}/own.model`);
}

test('the shipped file is the built-in model, as a Buffer, a view or an ArrayBuffer', () => {
  const padded = new Uint8Array(shipped.length + 3);
  padded.set(shipped, 1);
  for (const bytes of [shipped, padded.subarray(1, -2), padded.buffer.slice(1, -2)]) {
    assert.deepEqual(explain(text, { model: loadModel(bytes) }), explain(text));
  }
});

test("a model from nextsum-train gives its own scores, in every entry, and only where it's asked for", async () => {
  const before = explain(text);
  const model = loadModel(trained);
  const own = explain(text, { model });
  assert.notDeepEqual(own.sentences, before.sentences);
  assert.deepEqual(explain(text), before);
  assert.deepEqual(createRequire(import.meta.url)('nextsum').explain(text, { model }), own);
  assert.deepEqual(await worker.explain(text, { model }), own);
  assert.deepEqual(explain(text, { model: await worker.loadModel(trained) }), own);
});

test('many models can be used in turn, after their bytes have been overwritten', async () => {
  const files = Array.from({ length: 20 }, (_, at) => (at % 3 ? shipped : trained));
  const expected = files.map((file) => explain(text, { model: loadModel(file) }));
  const copies = files.map((file) => Buffer.from(file));
  const models = copies.map((copy) => loadModel(copy));
  for (const copy of copies) copy.fill(0);
  for (const at of [...files.keys(), ...files.keys(), 19, 0, 18, 0]) {
    assert.deepEqual(explain(text, { model: models[at] }), expected[at]);
    assert.deepEqual(await worker.explain(text, { model: models[at] }), expected[at]);
  }
});

test('a foreign, cut or altered file gets a message, and spoils no loaded model', async () => {
  const model = loadModel(trained);
  const expected = explain(text, { model });
  /** @type {[Uint8Array, RegExp][]} */
  const files = [
    [new Uint8Array(), /not a NextSum model/],
    [Buffer.from('<!doctype html><title>Not found</title>'), /not a NextSum model/],
    [shipped.subarray(0, 10), /damaged.*cut short/],
    [shipped.subarray(0, -1), /damaged.*cut short/],
    [shipped.map((byte, at) => (at === shipped.length - 9 ? byte ^ 1 : byte)), /damaged.*checksum/],
  ];
  for (const [bytes, message] of files) {
    assert.throws(() => loadModel(bytes), { name: 'Error', message });
    await assert.rejects(worker.loadModel(bytes), { name: 'Error', message });
    assert.deepEqual(explain(text, { model }), expected);
    assert.deepEqual(await worker.explain(text, { model }), expected);
  }
});
