// Injected into the CommonJS builds, because Jest's jsdom environment hides these globals.

export { TextDecoder, TextEncoder } from 'node:util';
