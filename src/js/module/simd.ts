// A module whose one function has a `v128` local, which only an engine with SIMD accepts.
const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

/** Says what is missing, where the engine itself would only complain of an invalid opcode. */
export function requireSimd(): void {
  if (typeof WebAssembly === 'undefined' || !WebAssembly.validate(new Uint8Array(PROBE))) {
    throw new Error(
      'NextSum needs WebAssembly SIMD, which this browser lacks or has turned off: ' +
        'use Chrome 115, Firefox 102, Safari 16.4, Node 20 or later',
    );
  }
}
