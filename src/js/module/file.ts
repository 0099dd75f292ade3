// For `require`, which reads the wasm from beside it so that the package holds the base64 only once. Bundlers take the
// `module` export condition instead, and never come here.

import { readFileSync } from 'node:fs';
import { requireSimd } from './simd.js';

let compiled: WebAssembly.Module | undefined;

export function getModule(): WebAssembly.Module {
  if (!compiled) {
    requireSimd();
    compiled = new WebAssembly.Module(readFileSync(`${__dirname}/nextsum.wasm`));
  }
  return compiled;
}
