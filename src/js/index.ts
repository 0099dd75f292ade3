export {
  countWords,
  describe,
  explain,
  explainMany,
  keywords,
  loadModel,
  outline,
  summarize,
  summarizeMany,
} from './core.js';
export type * from './types.js';
