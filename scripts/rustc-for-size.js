#!/usr/bin/env node
// Cargo runs this in place of rustc for the optimized wasm. Most of the code reads formats or answers calls that take
// little of the time, and is a quarter smaller if compiled for size, but the rest then takes many times as long.
// Stable Rust has one setting for a whole crate, so this lists the crate's functions and tells LLVM which are which.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const NAMES = readFileSync(new URL('hot-code.txt', import.meta.url), 'utf8')
  .replace(/#.*/g, '')
  .trim()
  .split(/\s+/);

/** Matches symbols that have any of `names` in a function's path or type arguments. @param {string[]} names */
const anyOf = (names) => new RegExp(names.map((name) => name.length + name).join('|'));
const HOT = anyOf(NAMES.filter((name) => !name.startsWith('-')));
const OVERRULED = anyOf(NAMES.filter((name) => name.startsWith('-')).map((name) => name.slice(1)));

const [rustc, ...given] = process.argv.slice(2);

/** @param {string[]} args */
function compile(args) {
  // Cargo's job server lies behind file descriptors that Node does not pass on.
  delete process.env.CARGO_MAKEFLAGS;
  const { status } = spawnSync(rustc, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/** The symbols of the functions that compiling with `args` defines. @param {string[]} args @param {string} folder */
function listFunctions(args, folder) {
  const file = join(folder, 'unoptimized.ll');
  const others = args.filter((arg) => !/^--(emit|json)=/.test(arg)).map((arg) => arg.replace(/^lto.*/, 'lto=off'));
  compile([...others, `--emit=llvm-ir=${file}`, '-Cno-prepopulate-passes', '--cap-lints=allow']);
  return Array.from(readFileSync(file, 'latin1').matchAll(/^define [^@]*@(\w+)/gm), ([, symbol]) => symbol);
}

function compileMostForSize() {
  const folder = mkdtempSync(join(tmpdir(), 'nextsum-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  // Symbols of this version spell out each name after its length. In an incremental build rustc leaves all inlining
  // to LLVM, which knows what is compiled for size.
  const args = [...given, '-Csymbol-mangling-version=v0', `-Cincremental=${folder}`];
  const flags = listFunctions(args, folder)
    .filter((symbol) => !HOT.test(symbol) || OVERRULED.test(symbol))
    .map((symbol) => `-Cllvm-args=-force-attribute=${symbol}:minsize -force-attribute=${symbol}:optsize`);
  writeFileSync(join(folder, 'flags'), flags.join('\n'));
  compile([...args, `@${join(folder, 'flags')}`]);
}

// Cargo also asks rustc questions, and has it compile build.rs.
if (given.some((arg) => /lib\.rs$/.test(arg))) compileMostForSize();
else compile(given);
