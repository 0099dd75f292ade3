import assert from 'node:assert/strict';
import { getEventListeners, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import * as main from 'nextsum';
import * as worker from 'nextsum/worker';
import { perform, variedCalls } from '../support/calls.js';
import { prose } from '../support/prose.js';
import { ROOT } from '../support/server.js';
import { runScript } from '../support/shell.js';

const text = prose(400);

test("calls made all at once each get the main entry's result", async () => {
  const calls = variedCalls(30);
  const expected = calls.map((call) => perform(main, call));
  assert.deepEqual(await Promise.all(calls.map((call) => perform(worker, call))), expected);
});

test('an abort ends the thread, and the calls behind it succeed', async (t) => {
  const model = await worker.loadModel(readFileSync(`${ROOT}/models/nextsum.model`));
  const posts = t.mock.method(Worker.prototype, 'postMessage');
  const controller = new AbortController();
  const aborted = worker.summarize(prose(100_000), { signal: controller.signal });
  const behind = worker.summarize(text, { model });
  const exit = once(/** @type {Worker} */ (posts.mock.calls[0].this), 'exit');
  controller.abort('enough');
  await assert.rejects(aborted, (reason) => reason === 'enough');
  await exit;
  assert.deepEqual(await behind, main.summarize(text));
});

test('a call aborted before its turn never reaches the thread, nor disturbs the one at work', async (t) => {
  const posts = t.mock.method(Worker.prototype, 'postMessage');
  const controller = new AbortController();
  const running = worker.summarize(text);
  const queued = worker.summarize(text, { signal: controller.signal });
  controller.abort();
  await assert.rejects(queued, { name: 'AbortError' });
  await assert.rejects(worker.summarize(text, { signal: controller.signal }), { name: 'AbortError' });
  assert.deepEqual(await running, main.summarize(text));
  assert.equal(posts.mock.callCount(), 1);
});

test('a finished call leaves no listener on its signal', async () => {
  const { signal } = new AbortController();
  await worker.summarize(text, { signal });
  assert.deepEqual(getEventListeners(signal, 'abort'), []);
});

test('any number of calls may share a signal, which gets one listener and aborts them all', async () => {
  const controller = new AbortController();
  const calls = Array.from({ length: 20 }, () => worker.summarize(text, { signal: controller.signal }));
  await calls.shift();
  assert.equal(getEventListeners(controller.signal, 'abort').length, 1);
  controller.abort();
  await Promise.all(calls.map((call) => assert.rejects(call, { name: 'AbortError' })));
});

test('a model crosses once', async (t) => {
  const model = main.loadModel(readFileSync(`${ROOT}/models/nextsum.model`));
  const posts = t.mock.method(Worker.prototype, 'postMessage');
  for (let round = 0; round < 3; round++) await worker.summarize(text, { model });
  assert.equal(posts.mock.calls.filter((call) => call.arguments[0].bytes).length, 1);
});

test('Node waits for a busy worker, and not for an idle one', () => {
  const script = `
    import { summarize } from 'nextsum/worker';
    summarize('First.').then(() => setTimeout(() => summarize('Second.').then(({ text }) => console.log(text))));`;
  assert.equal(runScript(script), 'Second.');
});
