import { describe, kindOf } from './describe.js';
import { setModule } from './module/given.js';
import { requireSimd } from './module/simd.js';

export * from './functions.js';
export type * from './types.js';

/** The address of `nextsum/nextsum.wasm`, a response that carries it, its bytes, or it as a `WebAssembly.Module`. */
export type WasmSource = string | URL | Request | Response | Uint8Array | ArrayBuffer | object;

/** Loads the wasm, compiling it as it downloads. The other functions work once this has resolved. */
export async function init(source: WasmSource | Promise<WasmSource>): Promise<void> {
  requireSimd();
  setModule(await compile(await source));
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  switch (kindOf(source)) {
    case 'WebAssembly.Module':
      return source as WebAssembly.Module;
    case 'Uint8Array':
    case 'ArrayBuffer':
      return WebAssembly.compile(source as BufferSource);
    case 'Response':
      return compileResponse(source as Response);
    case 'String':
    case 'URL':
    case 'Request':
      // Node's `fetch` reads no files. Asking `process` for the module keeps it out of browsers' bundles.
      if (`${source}`.startsWith('file:') && globalThis.process?.getBuiltinModule) {
        return compile(await globalThis.process.getBuiltinModule('node:fs/promises').readFile(new URL(`${source}`)));
      }
      return compileResponse(await fetch(source as RequestInfo));
    default:
      throw new TypeError(
        `source must be the URL, Response, bytes or WebAssembly.Module of nextsum/nextsum.wasm, not ${describe(source)}`,
      );
  }
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  const type = response.headers.get('content-type');
  if (!response.ok || type?.startsWith('text/html')) {
    const answer = response.ok ? 'an HTML page' : `status ${response.status}`;
    throw new Error(`${response.url || 'the server'} gave ${answer} where init expects nextsum/nextsum.wasm`);
  }
  // Streaming refuses any other content type, and many static hosts send another.
  if (type === 'application/wasm') return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}
