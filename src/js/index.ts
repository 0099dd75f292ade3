export { explain, loadModel, summarize, summarizeMany } from './core.js';
export type * from './types.js';
