import { run } from './shell.js';

/**
 * Makes the calls through the native crate. Offsets in the results are in bytes.
 * @param {import('./calls.js').Call[]} calls @param {string[]} [cargoFlags]
 * @returns {{ milliseconds: number, result: unknown }[]}
 */
export function performNatively(calls, cargoFlags = ['--features', 'train']) {
  const input = calls.map((call) => JSON.stringify(call)).join('\n');
  const output = run('cargo', ['run', '--quiet', '--example', 'batch', ...cargoFlags], { input });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
