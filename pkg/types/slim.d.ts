export * from './functions.js';
export type * from './types.js';
/** The address of `nextsum/nextsum.wasm`, a response that carries it, its bytes, or it as a `WebAssembly.Module`. */
export type WasmSource = string | URL | Request | Response | Uint8Array | ArrayBuffer | object;
/** Loads the wasm, compiling it as it downloads. The other functions work once this has resolved. */
export declare function init(source: WasmSource | Promise<WasmSource>): Promise<void>;
