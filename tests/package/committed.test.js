// The other tests run pkg/, which is what users get. These tie it to the source, from which `./build.sh test` has
// just built target/pkg.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import * as committed from 'nextsum';
import { perform, variedCalls } from '../support/calls.js';
import { ROOT } from '../support/server.js';

const STALE = 'pkg/ is out of date: run ./build.sh build and commit it';

test("pkg/ gives the source's summaries", async () => {
  const fresh = await import(new URL('../../target/pkg/index.js', import.meta.url).href);
  for (const call of variedCalls(200)) assert.deepEqual(perform(committed, call), perform(fresh, call), STALE);
});

test('pkg/ was built from this JavaScript and these crates', () => {
  for (const name of ['sources.sha256', 'NOTICES.txt', 'files/NOTICES.txt']) {
    assert.ok(readFileSync(`${ROOT}/pkg/${name}`).equals(readFileSync(`${ROOT}/target/pkg/${name}`)), STALE);
  }
});

for (const folder of ['pkg', 'target/pkg']) {
  test(`the wasm in ${folder}/ is a small release build that names no machine's folders`, () => {
    const wasm = readFileSync(`${ROOT}/${folder}/nextsum.wasm`);
    assert.deepEqual(WebAssembly.Module.customSections(new WebAssembly.Module(wasm), 'name'), []);
    assert.ok(gzipSync(wasm, { level: 9 }).length <= 1_000_000);
    for (const path of [ROOT, `${homedir()}/.`, '/registry/src/', '/.rustup/']) assert.ok(!wasm.includes(path), path);
  });

  test(`the wasm in ${folder}/core.js is plain ASCII that is safe in a page, and gzips about as well as the file`, () => {
    const [script, wasm] = ['core.js', 'nextsum.wasm'].map((name) => readFileSync(`${ROOT}/${folder}/${name}`));
    const sections = script.toString().match(/"[^"\n]{10000,}"/g) ?? [];
    assert.ok(sections.join('').length > wasm.length);
    for (const section of sections) assert.doesNotMatch(section, /[^!-~]|[<$`'\\]/);
    assert.ok(gzipSync(script, { level: 9 }).length < 1.07 * gzipSync(wasm, { level: 9 }).length);
  });
}
