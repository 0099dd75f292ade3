// src/js/index.ts
import { explain, loadModel, summarize, summarizeMany } from "./core.js";
export {
  explain,
  loadModel,
  summarize,
  summarizeMany
};
