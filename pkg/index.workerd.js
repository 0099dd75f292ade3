// src/js/index.ts
import {
  countWords,
  describe,
  explain,
  explainMany,
  keywords,
  loadModel,
  outline,
  summarize,
  summarizeMany
} from "./core.workerd.js";
export {
  countWords,
  describe,
  explain,
  explainMany,
  keywords,
  loadModel,
  outline,
  summarize,
  summarizeMany
};
