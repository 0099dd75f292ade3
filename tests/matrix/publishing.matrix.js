// All that a release does, short of publishing.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createConsumer } from '../support/consumer.js';
import { ROOT } from '../support/server.js';
import { run } from '../support/shell.js';
import { tool } from './app.js';

const { version } = JSON.parse(readFileSync(`${ROOT}/package.json`, 'utf8'));
const USAGE = `import { explain, loadModel, summarize, type Options, type Summary } from 'nextsum';
  import { highlight, summarizeElement } from 'nextsum/dom';
  import { init } from 'nextsum/slim';
  import { Summarizer } from 'nextsum/summarizer';
  import * as worker from 'nextsum/worker';
  const options: Options = { length: 'short', model: loadModel(new Uint8Array()) };
  export const summary: Promise<Summary> = worker.summarize('', { ...options, signal: AbortSignal.abort() });
  export const topics: string[][] = explain('').topics;
  export const undo: () => void = highlight(summarizeElement(document.body));
  export const ready: Promise<void> = init(fetch(''));
  Summarizer.create({ monitor: (monitor) => monitor.addEventListener('downloadprogress', (event) => event.loaded) });
  // @ts-expect-error
  summarize('', { length: 'medium' });`;
const cwd = createConsumer({ 'usage.mts': USAGE, 'usage.cts': USAGE });
const tarball = join(cwd, `nextsum-${version}.tgz`);

test('publint has nothing to say', () => {
  assert.match(run(tool('publint'), ['run', tarball, '--strict']), /All good/);
});

test('the types resolve under every module system', () => {
  run(tool('attw'), [tarball]);
});

test('a strict TypeScript project compiles against the types', () => {
  run(join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--noEmit', '--module', 'node16', 'usage.mts', 'usage.cts'], {
    cwd,
  });
});

test('npm would publish the built package and its licences, and nothing else', () => {
  const report = JSON.parse(run('npm', ['publish', '--dry-run', '--json', '--offline']));
  /** @type {{ path: string }[]} */
  const files = (report.nextsum ?? report).files;
  const outsidePkg = files.map(({ path }) => path).filter((path) => !path.startsWith('pkg/'));
  assert.deepEqual(outsidePkg.sort(), [
    'LICENSE-APACHE',
    'LICENSE-MIT',
    'README.md',
    'models/README.md',
    'package.json',
  ]);
});

test('the crate packages and builds from its archive, at the same version', () => {
  run('cargo', ['package', '--allow-dirty']);
  assert.ok(run('cargo', ['pkgid']).trim().endsWith(version));
});

test("the crate's documentation builds without warnings", () => {
  run('cargo', ['doc', '--no-deps', '--lib', '--features', 'train'], { env: { RUSTDOCFLAGS: '-D warnings' } });
});
