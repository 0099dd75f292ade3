import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { createConsumer } from '../support/consumer.js';
import { run, scratchFolder } from '../support/shell.js';
import { APP, expected, expectedFiles, FILES_APP, lastLineAsJson, tool, TOOLS } from './app.js';

const PRINT = 'runApp().then((result) => console.log(JSON.stringify(result)));';
const TEST = `test('summarizes', async () => expect(await runApp()).toEqual(${JSON.stringify(expected)}), 60_000);`;
const cwd = createConsumer({
  'app.mjs': `${APP.esm}\n${PRINT}`,
  'app.cjs': `${APP.cjs}\n${PRINT}`,
  'files.mjs': `${FILES_APP}\nreadFiles().then((texts) => console.log(JSON.stringify(texts)));`,
  'jest/app.test.cjs': `${APP.cjs}\n${TEST}`,
  'vitest/app.test.mjs': `${APP.esm}\n${TEST}`,
});
const env = { DENO_DIR: scratchFolder(), DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

const RUNTIMES = {
  'Node, with import': ['node', 'app.mjs'],
  'Node, with require': ['node', '--no-experimental-require-module', 'app.cjs'],
  'Bun, with import': [tool('bun'), 'app.mjs'],
  'Bun, with require': [tool('bun'), 'app.cjs'],
  'Deno, with no permissions': [tool('deno'), 'run', 'app.mjs'],
};

for (const [name, [command, ...args]] of Object.entries(RUNTIMES)) {
  test(name, () => assert.deepEqual(lastLineAsJson(run(command, args, { cwd, env })), expected));
}

for (const [name, [command, ...args]] of Object.entries({ Bun: [tool('bun')], Deno: [tool('deno'), 'run'] })) {
  test(`${name} reads PDF and Word files`, () => {
    assert.deepEqual(lastLineAsJson(run(command, [...args, 'files.mjs'], { cwd, env })), expectedFiles);
  });
}

const TEST_RUNNERS = {
  Jest: ['jest', '--json', '--no-cache', 'jest/'],
  'Jest, in jsdom': ['jest', '--json', '--no-cache', `--env=${join(TOOLS, 'jest-environment-jsdom')}`, 'jest/'],
  Vitest: ['vitest', 'run', '--reporter=json', '--globals', 'vitest/'],
  'Vitest, in jsdom': ['vitest', 'run', '--reporter=json', '--globals', '--environment=jsdom', 'vitest/'],
};

for (const [name, [command, ...args]] of Object.entries(TEST_RUNNERS)) {
  test(name, () => assert.equal(lastLineAsJson(run(tool(command), args, { cwd })).numPassedTests, 1));
}

/** @type {Record<string, (entry: string, outfile: string) => unknown>} */
const BUNDLERS = {
  esbuild: (entry, outfile) => buildSync({ entryPoints: [entry], bundle: true, platform: 'node', outfile }),
  'esbuild without the `module` condition': (entry, outfile) =>
    buildSync({ entryPoints: [entry], bundle: true, platform: 'node', outfile, conditions: [], logLevel: 'error' }),
  Bun: (entry, outfile) =>
    run(tool('bun'), ['build', entry, '--target=node', '--format=cjs', `--outfile=${outfile}`], { cwd, env }),
  Rolldown: (entry, outfile) =>
    run(tool('rolldown'), [entry, '--platform=node', '--format=cjs', '-o', outfile], { cwd }),
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`a bundle for Node by ${name} runs away from node_modules`, () => {
    for (const entry of ['app.mjs', 'app.cjs']) {
      const outfile = join(scratchFolder(), 'bundle.cjs');
      bundle(join(cwd, entry), outfile);
      assert.deepEqual(lastLineAsJson(run('node', [outfile])), expected);
    }
  });
}
