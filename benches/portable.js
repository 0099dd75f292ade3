// The parts that run alike in Node and in browsers. Each starts in a new process or page.

import * as nextsum from 'nextsum';
import * as slim from 'nextsum/slim';
import { Summarizer } from 'nextsum/summarizer';
import * as worker from 'nextsum/worker';
import { summarizeElement } from 'nextsum/dom';
import { perform } from '../tests/support/calls.js';
import { watchWasmMemory } from '../tests/support/memory.js';
import { chinese, toHtml } from '../tests/support/prose.js';
import { createLibrary, race } from './measure.js';
import { PEERS } from './peers/index.js';
import { SIZES, timeWorkloads } from './workloads.js';

/**
 * @typedef {object} Context
 * @property {import('./measure.js').Library} library
 * @property {(path: string) => Promise<Uint8Array>} read Reads a file of the checkout.
 */

const IN_BROWSER = typeof document !== 'undefined';
const MEGABYTE = 1e6;

/** @type {Record<string, (context: Context) => Promise<import('./measure.js').Row[]>>} */
const PARTS = {
  async peers({ library }) {
    const rows = [];
    for (const [words, count] of SIZES) {
      /** @type {Record<string, (text: string) => unknown>} */
      const systems = { nextsum: nextsum.summarize };
      for (const [name, { load, isQuadratic, needsNode }] of Object.entries(PEERS)) {
        if (!(isQuadratic && words > 7000) && !(needsNode && IN_BROWSER)) systems[name] = await load();
      }
      rows.push({ Words: String(words), ...(await race(systems, library(words, count))) });
    }
    return rows;
  },

  async width({ library, read }) {
    const rows = await timeWorkloads(library, async (calls) => {
      return (await race({ time: (call) => perform(nextsum, call) }, calls)).time;
    });
    const model = await read('models/nextsum.model');
    return [...rows, { Call: 'loadModel', ...(await race({ Once: nextsum.loadModel }, Array(50).fill(model))) }];
  },

  async scale({ library }) {
    const memories = watchWasmMemory();
    const rows = [];
    for (const words of [70_000, 700_000]) {
      const { ms } = await race({ ms: nextsum.summarize }, library(words, 3));
      rows.push({ Words: String(words), ms, 'Wasm memory, MB': Math.max(...memories()) / MEGABYTE });
    }
    // Every character is a token, which makes this the costliest prose that the limit allows.
    const longest = chinese(8e6).slice(0, 16e6);
    const start = performance.now();
    nextsum.summarize(longest);
    const ms = performance.now() - start;
    return [
      ...rows,
      { Words: '16 million Chinese characters', ms, 'Wasm memory, MB': Math.max(...memories()) / MEGABYTE },
    ];
  },

  async memory({ library }) {
    const memories = watchWasmMemory();
    const documents = [...library(30, 900), ...library(700, 100)];
    const rows = [];
    for (let calls = documents.length; calls <= 100_000; calls += documents.length) {
      for (const text of documents) nextsum.summarize(text);
      if (![1000, 10_000, 100_000].includes(calls)) continue;
      globalThis.gc?.();
      const heap = !IN_BROWSER && { 'JavaScript heap, MB': process.memoryUsage().heapUsed / MEGABYTE };
      rows.push({ Calls: String(calls), 'Wasm memory, MB': Math.max(...memories()) / MEGABYTE, ...heap });
    }
    return rows;
  },

  async entries({ library, read }) {
    await slim.init(await read('pkg/nextsum.wasm'));
    const summarizer = await Summarizer.create();
    const rows = [];
    for (const [words, count] of [SIZES[0], [70_000, 15]]) {
      const inputs = library(words, count).map((text) => ({ text, html: toHtml(text) }));
      /** @type {Record<string, (input: (typeof inputs)[0]) => unknown>} */
      const systems = {
        main: ({ text }) => nextsum.summarize(text),
        slim: ({ text }) => slim.summarize(text),
        worker: ({ text }) => worker.summarize(text),
        'main, 3 sentences': ({ text }) => nextsum.summarize(text, { sentences: 3 }),
        summarizer: ({ text }) => summarizer.summarize(text),
      };
      if (IN_BROWSER) {
        document.body.innerHTML = inputs[0].html;
        systems['main, html'] = () => nextsum.summarize(inputs[0].html, { format: 'html' });
        systems.dom = () => summarizeElement(document.body);
      }
      rows.push({ Words: String(words), ...(await race(systems, inputs)) });
    }
    return rows;
  },
};

/** @param {string} part @param {string | undefined} source @param {Context['read']} read */
export function runPart(part, source, read) {
  return PARTS[part]({ library: createLibrary(source), read });
}
