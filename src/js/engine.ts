// The one wasm instance behind an entry.

import * as bindings from '#bindings';
import { getModule } from '#module';
import { bytesOf } from './model.js';
import { type Packed, Reply } from './reply.js';
import { Slots } from './slots.js';
import type { Model, Options } from './types.js';

/** Wasm memory never shrinks, so an instance that one huge input has grown by this many bytes is replaced. */
const MAX_KEPT_GROWTH = 128 * 2 ** 20;

let instance: { memory: WebAssembly.Memory; slots: Slots } | undefined;

/** Lets `work` call the instance with `options`, which `checkOptions` has returned. */
export function call(options: Options, work: (wasm: typeof bindings, settings: object) => unknown): Reply {
  const settings = { ...options, slot: options.model && admit(options.model) };
  return new Reply(run((wasm) => work(wasm, settings)) as Packed);
}

/** Starts the instance if need be, and lets `work` call it. */
export function run<Result>(work: (wasm: typeof bindings) => Result): Result {
  const { memory } = start();
  const before = memory.buffer.byteLength;
  const result = guard(() => work(bindings));
  // Only growth counts, or large models would be loaded anew for every call.
  if (memory.buffer.byteLength - before > MAX_KEPT_GROWTH) restart();
  return result;
}

/** Makes sure that wasm memory holds `model`, and returns its slot. Throws if its bytes are no model. */
export function admit(model: Model): number {
  return start().slots.find(model, (slot) => guard(() => bindings.loadModel(slot, bytesOf(model))));
}

function start(): NonNullable<typeof instance> {
  return (instance ??= { memory: bindings.initSync({ module: getModule() }).memory, slots: new Slots() });
}

function restart(): void {
  instance = undefined;
  bindings.__wbg_reset_state();
}

/** An exception that cuts through wasm, as when memory runs out, skips Rust's clean-up. The next call starts afresh. */
function guard<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    restart();
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    throw new Error('NextSum ran out of memory or met a bug: try a shorter input, and report it if that fails too', {
      cause: error,
    });
  }
}
