import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { explain, loadModel, summarize } from 'nextsum';
import { paragraphs } from '../support/prose.js';
import { run, scratchFolder } from '../support/shell.js';

const examples = Array.from({ length: 16 }, (_, seed) => {
  const sentences = paragraphs(150, seed).flat();
  return { text: sentences.join(' '), summary: `${sentences[1]} ${sentences[3]}` };
});
const words = new Set(examples.flatMap(({ text }) => text.toLowerCase().match(/[a-z]+/g)));
const folder = scratchFolder({
  'data.jsonl': examples.map((example) => JSON.stringify(example)).join('\n'),
  'vectors.txt': [...words].map((word, at) => `${word} ${Math.sin(at)} ${Math.cos(3 * at)} ${at % 2}`).join('\n'),
});
const [data, vectors, file, written] = ['data.jsonl', 'vectors.txt', 'paper.model', 'summaries.jsonl'].map(
  (name) => `${folder}/${name}`,
);
const trainer = ['run', '--quiet', '--features', 'train', '--bin', 'nextsum-train', '--'];
run('cargo', [...trainer, 'train', '--recipe', 'paper', '--vectors', vectors, '--out', file, data]);
const model = loadModel(readFileSync(file));

test('a paper model writes the same summaries in wasm as natively', () => {
  run('cargo', [...trainer, 'eval', '--model', file, '--systems', 'nextsum', '--summaries', written, data]);
  const native = readFileSync(written, 'utf8').trim().split('\n');
  assert.deepEqual(
    examples.map(({ text }) => summarize(text, { model }).text),
    native.map((line) => JSON.parse(line).nextsum.replaceAll('\n', ' ')),
  );
});

test('its candidates are the first ten sentences, and yet any number can be asked for', () => {
  const text = Array.from({ length: 40 }, (_, at) => `The gauge at lock ${at} was read by keeper ${at + 50}.`).join(
    ' ',
  );
  const offered = explain(text, { model }).steps[0].candidates.map(({ index }) => index);
  assert.deepEqual(new Set(offered), new Set(Array(10).keys()));
  assert.equal(summarize(text, { model, sentences: 30 }).sentences.length, 30);
});
