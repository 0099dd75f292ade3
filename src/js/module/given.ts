// For `nextsum/slim` and the worker's thread, which are handed their module.

let given: WebAssembly.Module | undefined;

export function setModule(module: WebAssembly.Module): void {
  if (!WebAssembly.Module.exports(module).some(({ name }) => name === 'summarize')) {
    throw new TypeError('source is some other WebAssembly module: init expects nextsum/nextsum.wasm');
  }
  given ??= module;
}

export function getModule(): WebAssembly.Module {
  if (given) return given;
  throw new Error(
    'nextsum/slim is not ready: first `await init(url)` with the URL of nextsum/nextsum.wasm, ' +
      'or import from "nextsum", which needs no init',
  );
}
