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
} from "./core.js";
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
