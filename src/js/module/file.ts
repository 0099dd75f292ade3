// For Node, which reads the .wasm file several times faster than it parses and decodes the same as text.

import { createRequire } from 'node:module';
import { requireSimd } from './simd.js';

/** `scripts/bundle.js` makes this `require('./core.js')`, which esbuild would hide from the next bundler. */
declare const REQUIRE_EMBEDDED_CORE: { getModule(): WebAssembly.Module };

let compiled: WebAssembly.Module | undefined;

export function getModule(): WebAssembly.Module {
  return (compiled ??= compile());
}

function compile(): WebAssembly.Module {
  requireSimd();
  let bytes;
  try {
    // An `import` of node:fs would load all its lazy parts, which takes longer than reading the file.
    const { readFileSync }: typeof import('node:fs') = createRequire(import.meta.url)('node:fs');
    bytes = readFileSync(new URL('./nextsum.wasm', import.meta.url));
  } catch {
    // Most bundlers take the `module` export condition and never come here. The rest move this code away from the
    // file, and bring along the copy in text.
    return REQUIRE_EMBEDDED_CORE.getModule();
  }
  return new WebAssembly.Module(bytes);
}
