// Prints the notices that the licences of the crates compiled into the wasm ask for.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const TARGET = 'wasm32-unknown-unknown';

/** @param {string} command */
const cargo = (command) => execFileSync('cargo', command.split(' '), { encoding: 'utf8', maxBuffer: 2 ** 26 });

const tree = cargo(`tree --target ${TARGET} --edges normal,no-proc-macro --prefix none --format {p}`);
const compiled = new Set(tree.split('\n').map((line) => line.split(' ', 2).join(' ')));
/** @type {{ name: string, version: string, license: string, source: string?, manifest_path: string }[]} */
const packages = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`)).packages;

/** The crates that share each licence text. @type {Map<string, string[]>} */
const users = new Map();
for (const { name, version, license, source, manifest_path } of packages) {
  if (!source || !compiled.has(`${name} v${version}`)) continue;
  const folder = dirname(manifest_path);
  // Some crates keep their licences in a folder.
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (file) => /^(licen[cs]e|copying|notice)/i.test(file) && statSync(join(folder, file)).isFile(),
  );
  // Where a crate offers a choice, NextSum takes it under the MIT licence.
  const mit = files.filter((file) => /mit/i.test(file) && !license.includes('AND'));
  if (!files.length) throw new Error(`${name} ships no licence file: find its notice and add it here`);
  const texts = (mit.length ? mit : files).sort().map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const text = texts.join('\n\n').replaceAll('\r\n', '\n');
  users.set(text, [...(users.get(text) ?? []), `${name} ${version}`]);
}

console.log(`The WebAssembly in this package holds code from the crates below, and from the Rust standard library
(copyright The Rust Project Contributors, MIT OR Apache-2.0), whose character tables derive from the Unicode Character
Database (copyright Unicode, Inc., https://www.unicode.org/license.txt). The model card credits the training data.`);
for (const [text, crates] of users) console.log(`\n${'='.repeat(80)}\n${crates.join('\n')}\n\n${text}`);
