export { explain, loadModel, summarize, summarizeMany } from './functions.cjs';
export type * from './types.cjs';
