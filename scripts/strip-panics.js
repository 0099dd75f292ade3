// strip-panics.js WASM: makes each panic a bare trap, in place. The wasm has nowhere to print a panic's message, so it
// only traps anyway, but stable Rust cannot leave out what words the message. Every check stays.

import { readFileSync, writeFileSync } from 'node:fs';
import binaryen from 'binaryen';

/** Functions of the standard library that do nothing but panic, and the debug formatting that only they call. */
const PANICS = [
  /^core::panicking::/,
  / as core::fmt::Debug>::fmt/,
  /^core::(option|result)::(unwrap|expect)_failed/,
  /^core::(slice|str)::[\w:]*_fail\b/,
  /^(core|std)::[\w:]*::panic_(already_|access_error|on_ord_violation)/,
  /^alloc::(raw_vec::(capacity_overflow|handle_error)|alloc::handle_alloc_error)/,
];

/** @param {binaryen.Module} module */
function trapAtOnce(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    // A crate's name may be followed by its hash.
    const name = binaryen.getFunctionInfo(func).name.replace(/\[\w+\]/g, '');
    // @ts-expect-error Binaryen's types lack this class.
    if (PANICS.some((pattern) => pattern.test(name))) binaryen.Function.setBody(func, module.unreachable());
  }
}

/**
 * Zeroes the place in the source that each panic would have named: four words, of which the first two are the address
 * and length of a path.
 * @param {Buffer} constants @param {number} address where they lie in memory
 */
function eraseLocations(constants, address) {
  const paths = [];
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const [start, length] = [constants.readUint32LE(at) - address, constants.readUint32LE(at + 4)];
    const path = constants.subarray(start, start + length + 1);
    if (start < 0 || length > 200 || !/^[\w./-]+\.rs\0$/.test(path.toString('latin1'))) continue;
    constants.fill(0, at, at + 16);
    paths.push(path);
  }
  for (const path of paths) path.fill(0);
}

const file = process.argv[2];
const module = binaryen.readBinary(readFileSync(file));
trapAtOnce(module);
// @ts-expect-error Binaryen's types lack this method.
const { offset, data } = module.getDataSegmentInfo(module.getDataSegment('.rodata'));
binaryen.setDebugInfo(true);
const wasm = Buffer.from(module.emitBinary());
const start = wasm.indexOf(new Uint8Array(data));
eraseLocations(wasm.subarray(start, start + data.byteLength), offset);
writeFileSync(file, wasm);
