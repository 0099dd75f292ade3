// Reads one file, and answers with its text or with why it has none.

import { readDocument } from '../../pkg/files.js';

addEventListener('message', async ({ data: { bytes, name } }) => {
  try {
    postMessage({ read: await readDocument(bytes, name) });
  } catch (error) {
    postMessage({ problem: error instanceof Error ? error.message : String(error) });
  }
});
