export { explain, loadModel, summarize, summarizeMany } from './functions.js';
export type * from './types.js';
