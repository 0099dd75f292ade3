/** The callbacks waiting on each signal. Node warns of a leak once a signal has more than ten listeners. */
const waiting = new WeakMap<AbortSignal, Set<() => void>>();

function notify(this: AbortSignal): void {
  for (const callback of waiting.get(this) ?? []) callback();
}

/** Calls `callback` when `signal` aborts, until the returned function is called. */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (!signal) return () => {};
  const callbacks = waiting.get(signal) ?? new Set();
  waiting.set(signal, callbacks.add(callback));
  // Adding the same listener again does nothing.
  signal.addEventListener('abort', notify);
  return () => {
    callbacks.delete(callback);
    if (!callbacks.size) signal.removeEventListener('abort', notify);
  };
}
