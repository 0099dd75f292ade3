// What the entries with built-in wasm share. It is built as one file that they import, so that an app holds one copy
// of the wasm and runs one instance. Entries reach the engine only through here.

export { getModule } from '#module';
export { call } from './engine.js';
export * from './functions.js';
