import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { summarize } from 'nextsum';
import { prose } from '../support/prose.js';
import { serve } from '../support/server.js';
import { runScript } from '../support/shell.js';

const text = prose(400);
const bytes = readFileSync(new URL(import.meta.resolve('nextsum/nextsum.wasm')));
const server = await serve(undefined, { pages: { '/untyped.bin': bytes } });
after(server.close);

let copies = 0;
/** @returns {Promise<typeof import('nextsum/slim')>} */
const importAfresh = () => import(`${import.meta.resolve('nextsum/slim')}?${copies++}`);

const url = `${server.url}/pkg/nextsum.wasm`;
const SOURCES = {
  'a string': () => url,
  'a URL': () => new URL(url),
  'a file URL': () => import.meta.resolve('nextsum/nextsum.wasm'),
  'a Request': () => new Request(url),
  'a pending response': () => fetch(url),
  'a response of another content type': () => `${server.url}/untyped.bin`,
  bytes: () => bytes,
  'an ArrayBuffer': () => new Uint8Array(bytes).buffer,
  'a module': () => new WebAssembly.Module(bytes),
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`init takes ${name}`, async () => {
    const slim = await importAfresh();
    await Promise.all([slim.init(source()), slim.init(source())]);
    assert.deepEqual(slim.summarize(text), summarize(text));
  });
}

test('mistakes with init say what to do, and a later init works', async () => {
  const slim = await importAfresh();
  assert.throws(() => slim.summarize(text), /await init\(url\)/);
  await assert.rejects(Reflect.apply(slim.init, undefined, []), { name: 'TypeError', message: /^source must be/ });
  await assert.rejects(slim.init(`${server.url}/missing.wasm`), /missing\.wasm gave status 404/);
  await assert.rejects(slim.init(`${server.url}/`), /gave an HTML page/);
  await assert.rejects(slim.init(bytes.subarray(0, 8)), /some other WebAssembly module/);
  await slim.init(bytes);
  assert.deepEqual(slim.summarize(text), summarize(text));
});

test('an engine without SIMD gets an error that says so', () => {
  const script = `
    WebAssembly.validate = () => false;
    const [main, slim, worker] = await Promise.all(['', '/slim', '/worker'].map((entry) => import('nextsum' + entry)));
    for (const call of [async () => main.summarize('Hi.'), () => slim.init('x'), () => worker.summarize('Hi.')]) {
      await call().catch((error) => console.log(error.message));
    }`;
  assert.equal(runScript(script).match(/needs WebAssembly SIMD/g)?.length, 3);
});
