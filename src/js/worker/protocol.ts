import type * as functions from '../functions.js';
import type { Input, Options } from '../types.js';

/** One call, with checked arguments. */
export interface Task {
  name: Exclude<keyof typeof functions, 'loadModel'>;
  input: string | Input[];
  options: Options;
}

/** A task as it crosses to the thread, with whatever the thread does not have yet. */
export interface Request extends Task {
  module?: WebAssembly.Module | undefined;
  /** Where the thread keeps the model that stands in for `options.model`. */
  slot?: number | undefined;
  /** The model to put in `slot` first. */
  bytes?: Uint8Array | undefined;
}

/** Errors cross as text, since older browsers cannot clone them. */
export type Response = { result: unknown } | { error: { name: string; message: string } };

/** A running thread, as each platform starts it. */
export interface Thread {
  /** Sends one request and waits for its response. Rejects if the thread fails. */
  ask(request: Request): Promise<Response>;
  stop(): void;
}
