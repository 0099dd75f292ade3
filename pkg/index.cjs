"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/js/index.ts
var index_exports = {};
__export(index_exports, {
  countWords: () => import_core.countWords,
  describe: () => import_core.describe,
  explain: () => import_core.explain,
  explainMany: () => import_core.explainMany,
  keywords: () => import_core.keywords,
  loadModel: () => import_core.loadModel,
  outline: () => import_core.outline,
  summarize: () => import_core.summarize,
  summarizeMany: () => import_core.summarizeMany
});
module.exports = __toCommonJS(index_exports);
var import_core = require("./core.cjs");
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  countWords,
  describe,
  explain,
  explainMany,
  keywords,
  loadModel,
  outline,
  summarize,
  summarizeMany
});
