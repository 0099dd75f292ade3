export { countWords, describe, explain, explainMany, keywords, loadModel, outline, summarize, summarizeMany, } from './functions.cjs';
export type * from './types.cjs';
