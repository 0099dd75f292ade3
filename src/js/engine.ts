// The one wasm instance behind an entry.

import * as bindings from '#bindings';
import { getModule } from '#module';
import { bytesOf } from './model.js';
import { type Packed, Reply } from './reply.js';
import { Slots } from './slots.js';
import type { Model, Options } from './types.js';

let slots: Slots | undefined;

/** Starts the instance if need be, and lets `work` call it with `options`, which `checkOptions` has returned. */
export function call(options: Options, work: (wasm: typeof bindings, settings: object) => unknown): Reply {
  const settings = { ...options, slot: options.model && admit(options.model) };
  start();
  return new Reply(work(bindings, settings) as Packed);
}

/** Makes sure that wasm memory holds `model`, and returns its slot. Throws if its bytes are no model. */
export function admit(model: Model): number {
  return start().find(model, (slot) => bindings.loadModel(slot, bytesOf(model)));
}

function start(): Slots {
  if (!slots) {
    bindings.initSync({ module: getModule() });
    slots = new Slots();
  }
  return slots;
}
