// Prints a hash of what the package's JavaScript is made from. The files themselves cannot be compared between
// machines, since they hold the wasm and its bindings, which vary with the compiler.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const names = readdirSync('src/js', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
const hash = createHash('sha256');
for (const path of [...names.map((name) => `src/js/${name}`).sort(), 'scripts/bundle.js', 'scripts/readers.js']) {
  hash.update(readFileSync(path, 'utf8').replaceAll('\r\n', '\n'));
}
console.log(hash.digest('hex'));
