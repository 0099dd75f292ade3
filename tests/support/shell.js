import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './server.js';

/**
 * Runs a command in the checkout, or in `cwd`, and returns its output. Throws, with all it printed, if it fails.
 * @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  // Without this, a child's `node --test` would report to our own test runner.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined, ...options.env };
  const result = spawnSync(command, args, { cwd: ROOT, maxBuffer: 2 ** 30, timeout: 900_000, ...options, env });
  if (result.status === 0) return String(result.stdout);
  const ending = result.error ?? result.signal ?? `status ${result.status}`;
  throw new Error(`${command} ${args.join(' ')} failed with ${ending}\n${result.stdout}\n${result.stderr}`);
}

/**
 * Runs an ES module in a new Node process, and returns its output.
 * @param {string} source @param {string[]} [flags]
 */
export function runScript(source, flags = []) {
  return run(process.execPath, [...flags, '--input-type=module', '--eval', source]).trim();
}

/**
 * A folder outside the checkout that holds `files`, and goes when the process ends.
 * @param {Record<string, string | Uint8Array>} [files]
 */
export function scratchFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'nextsum-')));
  process.setMaxListeners(0).on('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFiles(folder, files);
  return folder;
}

/** @param {string} folder @param {Record<string, string | Uint8Array>} files */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}
