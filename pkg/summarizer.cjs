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

// src/js/summarizer.ts
var summarizer_exports = {};
__export(summarizer_exports, {
  Summarizer: () => Summarizer,
  install: () => install
});
module.exports = __toCommonJS(summarizer_exports);

// src/js/describe.ts
function kindOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
function describe(value) {
  if (typeof value === "string") return value.length <= 40 ? JSON.stringify(value) : "a long string";
  if (value == null || typeof value === "number" || typeof value === "boolean") return String(value);
  const kind = kindOf(value);
  return `${/^[AEIO]/.test(kind) ? "an" : "a"} ${kind}`;
}

// src/js/arguments.ts
var MAX_INPUT_UNITS = 16e6;
var MAX_COUNT = 2 ** 30;
function checkSignal(signal) {
  if (signal === void 0 || kindOf(signal) === "AbortSignal") return signal;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
}

// src/js/summarizer.ts
var import_core3 = require("./core.cjs");

// src/js/summarizer/compose.ts
var import_core2 = require("./core.cjs");

// src/js/summarizer/context.ts
var import_core = require("./core.cjs");
var TASK_WORDS = new RegExp(
  `\\b(${[
    "summar\\w+|overview|tl;?dr|headline|teaser|bullet|point|takeaway|idea|detail|information|highlight|focus\\w*",
    "article|text|content|document|page|web|webpage|website|blog|post|paper|review|news|paragraph|sentence|word",
    "user|reader|audience|read|reading|write|written|intended|provide|give|make|keep|use|help|avoid|explain|extract",
    "general|main|key|important|clear\\w*|concise\\w*|brief\\w*|short|simple|plain|easy|language|english|tone|please"
  ].join("|")})s?\\b`,
  "gi"
);
var DESCRIPTION = /\b((this|it) is|these are|(intended|written|write|suitable) for) [^.;]*?(?=\babout\b|[.;]|$)/gi;
function queryFor(input, context, sharedContext) {
  if (!context && !sharedContext) return void 0;
  const lowered = input.toLowerCase();
  const phrase = sharedContext.trim().toLowerCase();
  const shared = lowered.includes(phrase) ? phrase : "";
  const subject = `${context}. ${shared}`.replace(DESCRIPTION, "").replace(TASK_WORDS, ";");
  const words = (0, import_core.keywords)(subject, { format: "lines", count: 50 }).flatMap(({ text }) => text.toLowerCase().split(" "));
  const found = words.filter((word) => lowered.includes(word.replace(/(?<=...)s$/, "").slice(0, 6)));
  return found.length > words.length / 2 ? words.join(" ") : void 0;
}

// src/js/summarizer/compose.ts
var HEADLINE_WORDS = { short: 12, medium: 17, long: 22 };
var BULLET_POINTS = { short: 3, medium: 5, long: 7 };
var PARAGRAPH_SENTENCES = { short: 1, medium: 3, long: 5 };
var BULLETS = { markdown: "- ", "plain-text": "\u2022 " };
function compose(input, context, { type, length, format, sharedContext }) {
  if (!/[^\s\p{Cc}\p{Cf}]/u.test(input)) return [];
  const query = queryFor(input, context, sharedContext);
  const escape = format === "markdown" ? escapeMarkdown : (text) => text;
  if (type === "headline") return [escape((0, import_core2.describe)(input, { query, maxWords: HEADLINE_WORDS[length] }).text)];
  if (type === "key-points") {
    const { sentences } = (0, import_core2.summarize)(input, { query, sentences: BULLET_POINTS[length] });
    const points = sentences.map(({ speaker, text }) => speaker === void 0 ? text : `${speaker}: ${text}`);
    return points.map((point, at) => (at ? "\n" : "") + BULLETS[format] + escape(point));
  }
  const summary = (0, import_core2.summarize)(input, { query, sentences: PARAGRAPH_SENTENCES[length] });
  let end = 0;
  return summary.sentences.map(({ text }) => {
    const piece = summary.text.slice(end, summary.text.indexOf(text, end) + text.length);
    end += piece.length;
    return piece.replace(/\S.*/g, escape);
  });
}
function escapeMarkdown(text) {
  return text.replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)|^[-+=#]/g, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

// src/js/summarizer/monitor.ts
function createMonitor() {
  const monitor = Object.assign(new EventTarget(), { ondownloadprogress: null });
  monitor.addEventListener("downloadprogress", (event) => monitor.ondownloadprogress?.(event));
  return monitor;
}
function reportProgress(monitor, loaded) {
  const progress = { loaded, total: 1, lengthComputable: true };
  const event = globalThis.ProgressEvent ? new ProgressEvent("downloadprogress", progress) : Object.assign(new Event("downloadprogress"), progress);
  monitor.dispatchEvent(event);
}

// src/js/summarizer/options.ts
function readCreateOptions(options) {
  const given = readDictionary(options);
  const { type = "key-points", format = "markdown", length = "short", preference = "auto", sharedContext = "" } = given;
  if (given.monitor !== void 0 && typeof given.monitor !== "function") {
    throw new TypeError(`monitor must be a function, not ${describe(given.monitor)}`);
  }
  return {
    type: readEnum(type, "type", ["tldr", "teaser", "key-points", "headline"]),
    format: readEnum(format, "format", ["plain-text", "markdown"]),
    length: readEnum(length, "length", ["short", "medium", "long"]),
    preference: readEnum(preference, "preference", ["auto", "speed", "capability"]),
    expectedInputLanguages: readLanguages(given.expectedInputLanguages, "expectedInputLanguages"),
    expectedContextLanguages: readLanguages(given.expectedContextLanguages, "expectedContextLanguages"),
    outputLanguage: given.outputLanguage === void 0 ? null : readLanguage(given.outputLanguage, "outputLanguage"),
    sharedContext: `${sharedContext}`,
    signal: checkSignal(given.signal),
    monitor: given.monitor
  };
}
function readCallOptions(options) {
  const { context = "", signal } = readDictionary(options);
  return { context: `${context}`, signal: checkSignal(signal) };
}
function isSupported({ expectedInputLanguages, outputLanguage }) {
  if (!outputLanguage) return true;
  const { language } = new Intl.Locale(outputLanguage);
  return (expectedInputLanguages ?? ["en"]).some((tag) => new Intl.Locale(tag).language === language);
}
function readDictionary(options) {
  if (options == null || typeof options === "object") return options ?? {};
  throw new TypeError(`options must be an object, not ${describe(options)}`);
}
function readEnum(value, name, values) {
  const found = values.find((allowed) => allowed === `${value}`);
  if (found) return found;
  throw new TypeError(`${name} must be one of ${values.map(describe).join(", ")}, not ${describe(value)}`);
}
function readLanguages(tags = [], name) {
  if (typeof tags !== "object" || tags === null || !(Symbol.iterator in tags)) {
    throw new TypeError(`${name} must be an array of language tags, not ${describe(tags)}`);
  }
  const distinct = new Set(Array.from(tags, (tag) => readLanguage(tag, name)));
  return distinct.size ? Object.freeze([...distinct]) : null;
}
function readLanguage(tag, name) {
  try {
    return Intl.getCanonicalLocales(`${tag}`)[0];
  } catch {
    throw new RangeError(`${name} accepts language tags such as "en-GB", not ${describe(tag)}`);
  }
}

// src/js/summarizer.ts
var FROM_CREATE = /* @__PURE__ */ Symbol();
var Summarizer = class _Summarizer {
  #settings;
  #destruction = new AbortController();
  /** The signals that destroy this summarizer: `destroy()`'s, and the one given to `create`. */
  #lifetime;
  constructor(key, settings) {
    if (key !== FROM_CREATE) throw new TypeError("Illegal constructor: use await Summarizer.create()");
    this.#settings = settings;
    this.#lifetime = [this.#destruction.signal, settings.signal];
  }
  /** `'unavailable'` if the options ask for a translation or the wasm cannot run, and otherwise `'available'`. */
  static async availability(options) {
    return findObstacle(readCreateOptions(options)) ? "unavailable" : "available";
  }
  static async create(options) {
    const settings = readCreateOptions(options);
    const { signal, sharedContext } = settings;
    throwIfAborted([signal]);
    const monitor = createMonitor();
    settings.monitor?.(monitor);
    const obstacle = findObstacle(settings);
    if (obstacle) throw new DOMException(obstacle, "NotSupportedError");
    checkQuota(sharedContext.length, MAX_INPUT_UNITS);
    for (const loaded of [0, 1]) {
      await pause([signal]);
      reportProgress(monitor, loaded);
    }
    await pause([signal]);
    return new _Summarizer(FROM_CREATE, settings);
  }
  async summarize(input, options) {
    const { signals, chunks } = this.#prepare(input, options);
    await pause(signals);
    return chunks().join("");
  }
  /** Gives the summary a sentence at a time. The chunks join to what `summarize` gives. */
  summarizeStreaming(input, options) {
    const { signals, chunks } = this.#prepare(input, options);
    let rest;
    const pull = async (controller) => {
      await pause(signals);
      const next = (rest ??= chunks().values()).next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }
  /** How much of `inputQuota` a call would use: the UTF-16 units of `input` and its context. */
  async measureInputUsage(input, options) {
    const { signals, usage } = this.#prepare(input, options);
    await pause(signals);
    return usage;
  }
  /** Fails every call, pending or later, with an `AbortError`. */
  destroy() {
    this.#destruction.abort(new DOMException("the summarizer has been destroyed", "AbortError"));
  }
  get inputQuota() {
    return MAX_INPUT_UNITS - this.#settings.sharedContext.length;
  }
  get sharedContext() {
    return this.#settings.sharedContext;
  }
  get type() {
    return this.#settings.type;
  }
  get format() {
    return this.#settings.format;
  }
  get length() {
    return this.#settings.length;
  }
  get preference() {
    return this.#settings.preference;
  }
  get expectedInputLanguages() {
    return this.#settings.expectedInputLanguages;
  }
  get expectedContextLanguages() {
    return this.#settings.expectedContextLanguages;
  }
  get outputLanguage() {
    return this.#settings.outputLanguage;
  }
  #prepare(input, options) {
    if (input === void 0) throw new TypeError("input must be a string, not undefined");
    const text = `${input}`;
    const { context, signal } = readCallOptions(options);
    const signals = [...this.#lifetime, signal];
    throwIfAborted(signals);
    const usage = text.length + context.length;
    const chunks = () => {
      checkQuota(usage, this.inputQuota);
      return compose(text, context, this.#settings);
    };
    return { signals, usage, chunks };
  }
};
function install() {
  if ("Summarizer" in globalThis) return false;
  Object.defineProperty(globalThis, "Summarizer", { value: Summarizer, writable: true, configurable: true });
  return true;
}
function findObstacle(settings) {
  if (!isSupported(settings)) {
    return "NextSum cannot translate: outputLanguage must be one of expectedInputLanguages";
  }
  try {
    (0, import_core3.getModule)();
  } catch (error) {
    return error.message;
  }
}
function checkQuota(requested, quota) {
  if (requested <= quota) return;
  const message = `the input has ${requested} UTF-16 units, and the quota is ${quota}`;
  const { QuotaExceededError } = globalThis;
  if (QuotaExceededError) throw new QuotaExceededError(message, { requested, quota });
  throw Object.assign(new DOMException(message, "QuotaExceededError"), { requested, quota });
}
async function pause(signals) {
  await void 0;
  throwIfAborted(signals);
}
function throwIfAborted(signals) {
  for (const signal of signals) if (signal?.aborted) throw signal.reason;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  Summarizer,
  install
});
