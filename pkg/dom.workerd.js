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

// src/js/model.ts
var BYTES = /* @__PURE__ */ Symbol.for("nextsum.model");
function isModel(value) {
  return typeof value === "object" && value !== null && BYTES in value;
}

// src/js/arguments.ts
var MAX_INPUT_UNITS = 16e6;
var LENGTHS = ["short", "normal", "long"];
var FORMATS = ["text", "markdown", "html", "lines"];
var OPTION_NAMES = ["length", "sentences", "ratio", "maxWords", "maxChars", "format", "query", "title", "model"];
var MAX_COUNT = 2 ** 30;
function checkText(text, name = "text") {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}
function checkOptions(options = {}, others = []) {
  const given = checkNames(options, OPTION_NAMES, others);
  const { length = "normal", sentences, ratio, maxWords, maxChars, format = "text", query, title, model } = given;
  return {
    length: checkChoice(length, "length", LENGTHS),
    sentences: checkCount(sentences, "sentences"),
    ratio: checkRatio(ratio),
    maxWords: checkCount(maxWords, "maxWords"),
    maxChars: checkCount(maxChars, "maxChars"),
    format: checkChoice(format, "format", FORMATS),
    query: checkOptionalText(query, "query"),
    title: checkOptionalText(title, "title"),
    model: checkModel(model)
  };
}
function checkNames(options, names, others) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe(options)}`);
  for (const name of Object.keys(options)) {
    if (!names.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe(name)}: options are ${[...names, ...others].join(", ")}`);
    }
  }
  return options;
}
function checkOptionalText(text, name) {
  return text === void 0 ? void 0 : checkText(text, name);
}
function checkSize(units, name) {
  if (units > MAX_INPUT_UNITS) {
    throw new RangeError(`${name} is too long: it accepts at most 16 million UTF-16 units, not ${units}`);
  }
}
function checkChoice(value, name, choices) {
  if (choices.includes(value)) return value;
  const message = `${name} must be one of ${choices.map(describe).join(", ")}, not ${describe(value)}`;
  throw typeof value === "string" ? new RangeError(message) : new TypeError(message);
}
function checkCount(value, name) {
  if (value === void 0) return void 0;
  if (typeof value === "number" && Number.isInteger(value) && value >= 1) return Math.min(value, MAX_COUNT);
  const message = `${name} must be a whole number of at least 1, not ${describe(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}
function checkRatio(value) {
  if (value === void 0) return void 0;
  if (typeof value === "number" && value > 0 && value <= 1) return Math.max(value, 1 / MAX_COUNT);
  const message = `ratio must be a number above 0 and up to 1, not ${describe(value)}`;
  throw typeof value === "number" ? new RangeError(message) : new TypeError(message);
}
function checkModel(model) {
  if (model === void 0 || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe(model)}`);
}

// src/js/dom.ts
import { call } from "./core.workerd.js";
var ELEMENT_NODE = 1;
var NAME = "nextsum";
var STYLE = `@layer ${NAME} { ::highlight(${NAME}) { background-color: Mark; color: MarkText } }`;
function summarizeElement(element, options) {
  if (element?.nodeType !== ELEMENT_NODE) {
    throw new TypeError(`element must be an Element, such as document.body, not ${describe(element)}`);
  }
  const reply = call(checkOptions(options), (wasm, settings) => wasm.summarizeElement(element, settings));
  const summary = reply.summary();
  const ranges = reply.attachment;
  return { ...summary, sentences: summary.sentences.map((sentence, at) => ({ ...sentence, range: ranges[at] })) };
}
function highlight(summary) {
  const sentences = summary?.sentences;
  if (!Array.isArray(sentences) || !sentences.every((sentence) => sentence?.range?.startContainer)) {
    throw new TypeError(`summary must come from summarizeElement, not be ${describe(summary)}`);
  }
  const ranges = sentences.map(({ range }) => range);
  const view = ranges[0]?.startContainer.ownerDocument?.defaultView;
  if (!view) return () => {
  };
  if (!view.Highlight) {
    throw new Error("highlight needs the CSS Custom Highlight API: use Chrome 105, Firefox 140, Safari 17.2 or later");
  }
  const marks = view.CSS.highlights.get(NAME) ?? new view.Highlight();
  view.CSS.highlights.set(NAME, marks);
  const marked = ranges.map((range) => marks.has(range) ? range.cloneRange() : range);
  for (const range of marked) marks.add(range);
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const trees = new Set(ranges.map((range) => range.startContainer.getRootNode()));
  const roots = [...trees].filter((root) => "adoptedStyleSheets" in root);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
  return () => {
    for (const range of marked.splice(0)) marks.delete(range);
    if (marks.size === 0 && view.CSS.highlights.get(NAME) === marks) view.CSS.highlights.delete(NAME);
    for (const root of roots.splice(0)) {
      const at = root.adoptedStyleSheets.indexOf(sheet);
      if (at >= 0) root.adoptedStyleSheets.splice(at, 1);
    }
  };
}
export {
  highlight,
  summarizeElement
};
