// src/js/index.ts
import { explain, loadModel, summarize, summarizeMany } from "./core.workerd.js";
export {
  explain,
  loadModel,
  summarize,
  summarizeMany
};
