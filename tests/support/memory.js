/**
 * Notes every wasm instance made from now on, since the package does not expose its own. The function returned gives
 * the memory of each, in bytes. This file also runs in browsers.
 */
export function watchWasmMemory() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]) {
      const instance = new Instance(module, imports);
      memories.push(/** @type {WebAssembly.Memory} */ (instance.exports.memory));
      return instance;
    },
  });
  return () => memories.map((memory) => memory.buffer.byteLength);
}
