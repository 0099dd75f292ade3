// src/js/index.ts
import { explain, loadModel, summarize, summarizeMany } from "./core.node.js";
export {
  explain,
  loadModel,
  summarize,
  summarizeMany
};
