// A model is its file's bytes on the JavaScript heap. The collector cannot see wasm memory, and finalizers never run
// during a synchronous loop, so a model that owned wasm memory would leak.

import { describe, kindOf } from './describe.js';
import type { Model } from './types.js';

// A registered symbol, so that a model works in every entry and in every copy of the package.
const BYTES = Symbol.for('nextsum.model');

/** Wraps a copy of `bytes`, which the caller is then free to change. */
export function createModel(bytes: unknown): Model {
  const kind = kindOf(bytes);
  if (kind !== 'Uint8Array' && kind !== 'ArrayBuffer') {
    throw new TypeError(`bytes must be a Uint8Array or an ArrayBuffer, not ${describe(bytes)}`);
  }
  const view = kind === 'ArrayBuffer' ? new Uint8Array(bytes as ArrayBuffer) : (bytes as Uint8Array);
  const model: Model = { [Symbol.toStringTag]: 'NextSumModel' };
  return Object.freeze(Object.defineProperty(model, BYTES, { value: new Uint8Array(view) }));
}

export function isModel(value: unknown): value is Model {
  return typeof value === 'object' && value !== null && BYTES in value;
}

export function bytesOf(model: Model): Uint8Array {
  return (model as Model & { [BYTES]: Uint8Array })[BYTES];
}
