// Injected into the CommonJS builds, for what their surroundings lack.

import { pathToFileURL } from 'node:url';

// Jest's jsdom environment hides the global codecs.
export { TextDecoder, TextEncoder } from 'node:util';

export const importMeta = {
  get url() {
    return pathToFileURL(__filename).href;
  },
};
