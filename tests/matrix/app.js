// The little app that every runtime and bundler is given, and what it must report.

import { join } from 'node:path';
import { summarize } from 'nextsum';
import { docx, pdf, textPage } from '../support/documents.js';
import { prose } from '../support/prose.js';
import { ROOT } from '../support/server.js';

export const TOOLS = join(ROOT, 'tests/matrix/tools/node_modules');

/** @param {string} name */
export const tool = (name) => join(TOOLS, '.bin', name);

export const text = prose(500);
const summary = summarize(text);
export const expected = { main: summary, worker: summary, summarizer: summarize(text, { sentences: 1 }).text };

const RUN = `async function runApp() {
  const text = ${JSON.stringify(text)};
  const summarizer = await Summarizer.create({ type: 'tldr', format: 'plain-text' });
  return { main: summarize(text), worker: await worker.summarize(text), summarizer: await summarizer.summarize(text) };
}`;

/** Source that defines `runApp()`, which resolves to `expected`. */
export const APP = {
  esm: `import { summarize } from 'nextsum';
    import { Summarizer } from 'nextsum/summarizer';
    import * as worker from 'nextsum/worker';
    ${RUN}`,
  cjs: `const { summarize } = require('nextsum');
    const { Summarizer } = require('nextsum/summarizer');
    const worker = require('nextsum/worker');
    ${RUN}`,
};

/** @param {string} output */
export const lastLineAsJson = (output) => JSON.parse(output.trim().split('\n').at(-1) ?? '');

const FERRY = 'The ferry is late.';
const DOCUMENTS = [pdf([textPage([FERRY])]), docx(`<w:p><w:r><w:t>${FERRY}</w:t></w:r></w:p>`)];

/** Source that defines `readFiles()`, which resolves to `expectedFiles`. */
export const FILES_APP = `import { readDocument } from 'nextsum/files';
  function readFiles() {
    const files = ${JSON.stringify(DOCUMENTS.map((bytes) => [...bytes]))};
    return Promise.all(files.map(async (bytes) => (await readDocument(new Uint8Array(bytes))).text));
  }`;
export const expectedFiles = [FERRY, FERRY];
