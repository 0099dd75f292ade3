export { countWords, describe, explain, explainMany, keywords, loadModel, outline, summarize, summarizeMany, } from './functions.js';
export type * from './types.js';
