// The wasm as text within the JavaScript, which every bundler and runtime carries along with no settings.

import { requireSimd } from './simd.js';

/** Filled in by `scripts/bundle.js`. */
declare const WASM_BASE64: string;

let compiled: WebAssembly.Module | undefined;

export function getModule(): WebAssembly.Module {
  if (!compiled) {
    requireSimd();
    const bytes = decode(WASM_BASE64);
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

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: typeof decode };
  if (fromBase64) return fromBase64(base64);
  // Node 20's `atob` is written in JavaScript and would take longer than all the rest of a cold start.
  if (globalThis.Buffer) return globalThis.Buffer.from(base64, 'base64');
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}
