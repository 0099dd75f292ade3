export { countWords, explain, explainMany, loadModel, summarize, summarizeMany } from './core.js';
export type * from './types.js';
