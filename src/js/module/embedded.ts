// The wasm as text within the JavaScript, which every bundler and runtime carries along with no settings.

import { decode, type Section } from './ascii.js';
import { requireSimd } from './simd.js';

/** Filled in by `scripts/bundle.js`. */
declare const WASM_SECTIONS: Section[];

let compiled: WebAssembly.Module | undefined;

export function getModule(): WebAssembly.Module {
  if (!compiled) {
    requireSimd();
    const bytes = decode(WASM_SECTIONS);
    try {
      compiled = new WebAssembly.Module(bytes);
    } catch (error) {
      throw new Error(
        `NextSum could not compile its WebAssembly. A content security policy must allow 'wasm-unsafe-eval', and ` +
          `Chrome must be 115 or later. ${error}`,
        { cause: error },
      );
    }
  }
  return compiled;
}
