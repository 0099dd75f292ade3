// For workerd, which forbids compiling wasm at run time and gives a module for an import of the file.

// @ts-expect-error The file lies beside the bundle, not beside this source.
import compiled from './nextsum.wasm';

export function getModule(): WebAssembly.Module {
  return compiled;
}
