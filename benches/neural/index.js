// What a user would otherwise reach for: MiniLM's sentence vectors under transformers.js, and the three sentences
// nearest to their mean. In Node that runs on ONNX Runtime's native code, with every core.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { env, pipeline } from '@huggingface/transformers';

const MODEL = 'Xenova/all-MiniLM-L6-v2';
const SENTENCES = 3;
const BATCH = 8;

/** Downloads the model the first time, and gives a function that summarizes. */
export async function load() {
  const embed = await pipeline('feature-extraction', MODEL, { dtype: 'q8' });
  const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
  return async (/** @type {string} */ text) => {
    const sentences = Array.from(segmenter.segment(text), ({ segment }) => segment.trim()).filter(Boolean);
    // A batch is padded to its longest sentence, so like lengths go together.
    sentences.sort((a, b) => a.length - b.length);
    /** @type {number[][]} */
    const vectors = [];
    for (let at = 0; at < sentences.length; at += BATCH) {
      vectors.push(...(await embed(sentences.slice(at, at + BATCH), { pooling: 'mean', normalize: true })).tolist());
    }
    const centre = vectors.reduce((sum, vector) => sum.map((value, at) => value + vector[at]));
    const scores = vectors.map((vector) => vector.reduce((sum, value, at) => sum + value * centre[at], 0));
    const best = [...scores.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, SENTENCES);
    return best.map((at) => sentences[at]);
  };
}

/** The size of the weights that `load` has downloaded. */
export const weightBytes = () => statSync(join(env.cacheDir, MODEL, 'onnx/model_quantized.onnx')).size;
