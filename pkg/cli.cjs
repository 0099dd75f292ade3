#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/js/commonjs.ts
var import_node_url = require("node:url");
var import_node_util = require("node:util");

// src/js/cli.ts
var import_node_v8 = require("node:v8");

// src/js/cli/command.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_tty = require("node:tty");
var import_node_util3 = require("node:util");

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
function checkSignal(signal) {
  if (signal === void 0 || kindOf(signal) === "AbortSignal") return signal;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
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

// src/js/cli/command.ts
var import_core2 = require("./core.cjs");

// src/js/cli/tasks.ts
var import_core = require("./core.cjs");
function createTask(flag, count) {
  switch (flag) {
    case void 0:
      return (text, options) => fromSummary((0, import_core.summarize)(text, options));
    case "describe":
      return (text, options) => fromSummary((0, import_core.describe)(text, options));
    case "explain":
      return (text, options) => ({ fields: (0, import_core.explain)(text, options) });
    case "outline":
      return (text, options) => {
        const sections = (0, import_core.outline)(text, options);
        return { fields: { sections }, plain: sections.map(writeSection).join("\n\n") };
      };
    case "keywords":
      return (text, { format, title, model }) => {
        const found = (0, import_core.keywords)(text, { count, format, title, model });
        return { fields: { keywords: found }, plain: found.map((keyword) => keyword.text).join("\n") };
      };
  }
}
function fromSummary(summary) {
  return { fields: summary, plain: summary.text };
}
function writeSection({ heading, level, time, summary }) {
  const line = ["#".repeat(level), time === void 0 ? [] : writeTime(time), heading].flat().join(" ");
  return summary.text ? `${line}
${summary.text}` : line;
}
function writeTime(seconds) {
  const [hours, ...rest] = [seconds / 3600, seconds / 60 % 60, seconds % 60].map(Math.floor);
  return (hours ? [hours, ...rest] : rest).map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

// src/js/cli/write.ts
var import_node_events = require("node:events");
var import_node_util2 = require("node:util");
var UNSAFE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;
var hasHeading = false;
async function print(line) {
  if (!process.stdout.write(`${line}
`)) await (0, import_node_events.once)(process.stdout, "drain");
}
function printJson(value) {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return print(JSON.stringify(value).replace(UNSAFE, escape));
}
async function printSummary(text, heading) {
  if (heading !== void 0) {
    await print(`${hasHeading ? "\n" : ""}==> ${makeSafe(heading)} <==`);
    hasHeading = true;
  }
  if (text) await print(text.split("\n").map(makeSafe).join("\n"));
}
function complain(path, error, line) {
  warn(path, causeOf(error), line);
  process.exitCode = 1;
}
function warn(path, message, line) {
  const parts = ["nextsum", path === "-" ? "standard input" : path, line && `line ${line}`, message];
  console.error(makeSafe(parts.filter(Boolean).join(": ").replaceAll("\n", " ")));
}
function causeOf(error) {
  const { errno = 0, code, message } = error;
  return code === "EISDIR" ? "it is a directory" : (0, import_node_util2.getSystemErrorMap)().get(errno)?.[1] ?? message;
}
function makeSafe(text) {
  return (0, import_node_util2.stripVTControlCharacters)(text).replace(UNSAFE, "");
}

// src/js/cli/command.ts
var USAGE = `Usage: nextsum [OPTIONS] [FILE...]

Prints a summary of each FILE, in the author's own sentences. With no FILE, or
for -, it reads standard input. It reads text, Markdown, HTML, MHTML, subtitles,
mail, PDF and Word.

  -l, --length LENGTH   short, normal or long; the model chooses how many sentences
  -n, --sentences N     exactly N sentences
  -r, --ratio SHARE     about this share of the words: above 0 and up to 1
      --max-words N     at most N words
      --max-chars N     at most N characters
  -q, --query TEXT      favour sentences that bear on TEXT
  -t, --title TEXT      what the piece is called, in place of any title found
  -f, --format FORMAT   text, markdown, html or lines; the default goes by the file
  -m, --model FILE      a model from nextsum-train
      --many            write one summary of all the files
      --describe        print one line that says what each file is about
      --outline         print each section's heading and summary
      --keywords        print key phrases, one a line
      --count N         with --keywords, at most N of them; the default is 8
      --json            print each result as a line of JSON
      --explain         print every sentence's score and topic, and each step, as JSON
      --jsonl           read JSON Lines of {"id": \u2026, "text": "\u2026"} and write a line for
                        each; the default for .jsonl and .ndjson
  -h, --help
  -v, --version

The exit status is 1 if any input failed, and 2 for a wrong option.`;
var FLAGS = {
  length: { type: "string", short: "l" },
  sentences: { type: "string", short: "n" },
  ratio: { type: "string", short: "r" },
  "max-words": { type: "string" },
  "max-chars": { type: "string" },
  query: { type: "string", short: "q" },
  title: { type: "string", short: "t" },
  format: { type: "string", short: "f" },
  model: { type: "string", short: "m" },
  many: { type: "boolean" },
  describe: { type: "boolean" },
  outline: { type: "boolean" },
  keywords: { type: "boolean" },
  count: { type: "string" },
  json: { type: "boolean" },
  explain: { type: "boolean" },
  jsonl: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
var SUMMARY_FLAGS = ["length", "sentences", "ratio", "max-words", "max-chars", "query"];
var UsageError = class extends Error {
};
function parseCommand(args) {
  try {
    return interpret(args);
  } catch (error) {
    throw new UsageError(`${causeOf(error).replace(/\.$/, "")}. See nextsum --help.`);
  }
}
function interpret(args) {
  const { values, positionals } = (0, import_node_util3.parseArgs)({ args, options: FLAGS, allowPositionals: true });
  const { length, query, title, format, many, json, explain: explain2, jsonl, help, version } = values;
  if (!positionals.length && !help && !version && (0, import_node_tty.isatty)(0)) throw new Error("give a file, or pipe text in");
  const paths = positionals.length ? positionals : ["-"];
  const options = checkOptions({
    length,
    query,
    title,
    ratio: readRatio(values.ratio),
    format,
    sentences: readCount(values.sentences, "--sentences"),
    maxWords: readCount(values["max-words"], "--max-words"),
    maxChars: readCount(values["max-chars"], "--max-chars"),
    model: values.model === void 0 ? void 0 : readModel(values.model)
  });
  const optionsFor = (input = {}) => ({
    ...options,
    format: format ? options.format : input.format,
    title: title ?? input.title
  });
  const isBatch = (path) => jsonl || /^\.(jsonl|ndjson)$/i.test((0, import_node_path.extname)(path));
  const [name, other] = ["explain", "describe", "outline", "keywords"].filter((flag) => values[flag]);
  if (other) throw new Error(`--${name} does not go with --${other}`);
  if (many && name && !explain2) throw new Error(`--many does not go with --${name}`);
  if (many && paths.some(isBatch)) throw new Error("--many does not go with JSON Lines");
  if (values.count !== void 0 && !values.keywords) throw new Error("--count goes only with --keywords");
  const idle = SUMMARY_FLAGS.find((flag) => values.keywords && values[flag] !== void 0);
  if (idle) throw new Error(`--keywords does not go with --${idle}: use --count for their number`);
  const task = createTask(name, readCount(values.count, "--count"));
  return { paths, format, optionsFor, isBatch, task, many, json, explain: explain2, help, version };
}
function readCount(value, flag) {
  if (value === void 0) return void 0;
  if (/^0*[1-9]\d*$/.test(value)) return Number(value);
  throw new Error(`${flag} must be a whole number of at least 1, not ${JSON.stringify(value)}`);
}
function readRatio(value) {
  if (value === void 0) return void 0;
  if (Number(value) > 0 && Number(value) <= 1) return Number(value);
  throw new Error(`--ratio must be a number above 0 and up to 1, such as 0.2, not ${JSON.stringify(value)}`);
}
function readModel(path) {
  try {
    return (0, import_core2.loadModel)((0, import_node_fs.readFileSync)(path));
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

// src/js/cli/read.ts
var import_node_fs2 = require("node:fs");
var import_promises = require("node:fs/promises");

// src/js/files/refusals.ts
var USE_OCR = "run it through text recognition (OCR) first";
var SAVE_AS = "save it as .docx, PDF or plain text";
var SPREADSHEET = "the file is a spreadsheet, and a summary needs sentences: save its prose as plain text";
var SLIDES = "the file is a slide deck, which is not read: save it as PDF";
var ARCHIVE = "the file is an archive: unpack it, and open the document inside";

// src/js/files/identify.ts
var REFUSED = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif))/s,
    `the file is a picture, with no text to read: ${USE_OCR}`
  ],
  [/^(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg[\s>]/, `the file is a picture (SVG), with no prose to read: ${USE_OCR}`],
  [
    /^(ID3[\x02-\x04]|OggS\0|fLaC\0|RIFF.{4}(WAVE|AVI )|\0.{3}ftyp|\x1a\x45\xdf\xa3)/s,
    "the file is sound or video: open its transcript or subtitles"
  ],
  [/^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd)/, ARCHIVE],
  [/^(\xef\xbb\xbf)?\s*\{\\rtf/, `the file is rich text (RTF), which is not read: ${SAVE_AS}`],
  [/^%!PS/, "the file is PostScript, which is not read: convert it to PDF"],
  [/^bplist00.*WebMainResource/s, "the file is a Safari web archive, which is not read: save the page as HTML or PDF"]
];
var PDF = /^(.{0,1024}[\0-\x20\xbf])?%PDF-\d\.\d[ \t]*[\r\n%]/s;
var ZIP = /^PK(\x03\x04|\x05\x06)/;
var COMPOUND_FILE = /^\xd0\xcf\x11\xe0/;
var HEADERS = /^(?:\xef\xbb\xbf)?(?:From .*\r?\n)?((?:[\w.-]+:.*\r?\n(?:[ \t].*\r?\n)*)+)/;
var MIME_HEADER = /^(MIME-Version: *1|Received: +(from|by) |(Return-Path|Message-ID):\s*<|DKIM-Signature:)/im;
function identify(bytes, extension) {
  const start = startOf(bytes);
  if (ZIP.test(start)) return "zip";
  if (COMPOUND_FILE.test(start)) throw new Error(compoundFileRefusal(bytes));
  for (const [signature, message] of REFUSED) if (signature.test(start)) throw new Error(message);
  if (isMime(start, extension)) return "mime";
  if (start.startsWith("%PDF-") || PDF.test(start) && ["pdf", ""].includes(extension)) return "pdf";
  if (["csv", "tsv"].includes(extension)) throw new Error(SPREADSHEET);
  return "text";
}
function startOf(bytes) {
  return String.fromCharCode(...bytes.subarray(0, 4096));
}
function isMime(start, extension) {
  const headers = HEADERS.exec(start)?.[1];
  if (!headers || extension === "mbox") return false;
  return ["eml", "mht", "mhtml"].includes(extension) || MIME_HEADER.test(headers);
}
function compoundFileRefusal(bytes) {
  const names = new import_node_util.TextDecoder("utf-16le").decode(bytes);
  if (names.includes("__substg1.0_")) return "the file is an Outlook message, which is not read: save it as .eml";
  if (names.includes("WordDocument")) return `the file is in Word\u2019s old format (.doc), which is not read: ${SAVE_AS}`;
  if (names.includes("PowerPoint Document")) return SLIDES;
  if (names.includes("Workbook")) return SPREADSHEET;
  return "the file is locked with a password, or is in an old Office format: save an unlocked .docx copy";
}

// src/js/files/limits.ts
var MAX_FILE_BYTES = 25e7;
function checkFileSize(bytes) {
  if (bytes > MAX_FILE_BYTES) throw new RangeError("the file is larger than 250 MB: split it into parts");
}

// src/js/files/load.ts
function load(kind, reader) {
  return reader.catch((cause) => {
    const remedy = "it is fetched on first use, so check the connection";
    throw new Error(`the file needs the ${kind} reader, which could not be loaded: ${remedy}`, { cause });
  });
}

// src/js/files/decode.ts
function decode(bytes, decoder = strictDecoder(encodingOf(bytes))) {
  let text;
  try {
    text = decoder.decode(bytes);
  } catch {
    const hasNul = decoder.encoding === "utf-8" && bytes.includes(0);
    if (!hasNul) throw new Error(`the text is not valid ${decoder.encoding.toUpperCase()}: save it as UTF-8`);
  }
  if (text === void 0 || isBinary(text)) {
    throw new Error("the text has NUL bytes, so it is binary or UTF-16 with no byte-order mark: save it as UTF-8");
  }
  return text;
}
function isBinary(text) {
  return text.includes("\0") && text.replace(/\0+/g, "").length < 0.99 * text.length;
}
function encodingOf([first, second]) {
  if (first === 255 && second === 254) return "utf-16le";
  return first === 254 && second === 255 ? "utf-16be" : "utf-8";
}
function strictDecoder(encoding) {
  return new import_node_util.TextDecoder(encoding, { fatal: true });
}

// src/js/files/html.ts
var UNSEEN = /<!--[^]*?(?:-->|$)|<(script|style|noscript|template|title|svg)\b[^]*?(?:<\/\1|$)[^>]*>?|<[^>]*>?/gi;
var MAX_PLACEHOLDER = 200;
function htmlDocument(text) {
  if (/<script\b/i.test(text) && isPlaceholder(text.replace(UNSEEN, " ").replace(/\s+/g, " "))) {
    throw new Error(
      "the page has no text until its scripts (JavaScript) run: open it in a browser, and save it as a single file (MHTML) or PDF"
    );
  }
  return { text, format: "html" };
}
function isPlaceholder(shown) {
  if (shown.length > MAX_PLACEHOLDER) return false;
  const hasSentence = /[^.\s] ?[.!?](?![.\w])|[。！？।؟]/.test(shown);
  return !hasSentence || /\b(enable|requires?|turn on|without) JavaScript/i.test(shown);
}

// src/js/files/text.ts
var MARKDOWN_EXTENSION = /^(md|markdown|mdown|mkd|mdx|qmd|rmd)$/;
var HTML_EXTENSION = /^[sx]?html?$/;
var PLAIN_EXTENSION = /^(txt|text|srt|vtt|sbv|log)$/;
var WHOLE_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--((?!-->)[^])*-->\s*)*<(!doctype\s+html|html|head|body|meta)[\s>]/i;
var PART_OF_PAGE = /^\s*<(article|main|section|div|p|h[1-6]|title)[\s>]/i;
var MARKDOWN = /^(---|\+\+\+)\r?\n\w+ ?[:=]|^#{1,6} \S.*\r?\n\r?\n|^```|\w\]\((https?:|[./#])/m;
var OTHER_CHARSET = /charset\s*=\s*(?!["'\s]|utf-?8)|charset\s*=\s*["'](?!utf-?8)/i;
async function readText(bytes, extension) {
  const start = startOf(bytes);
  const isLegacyPage = OTHER_CHARSET.test(start) && formatOf(start, extension) === "html";
  const text = isLegacyPage ? (await load("character set", import("./files/charset.js"))).decodeHtml(bytes) : decode(bytes);
  const format = formatOf(text.slice(0, 2e4), extension);
  if (format === "html") return htmlDocument(text);
  if (["pdf", "docx"].includes(extension)) {
    throw new Error(`the file is damaged, or is not the .${extension} file that its name says: get a new copy`);
  }
  return { text, format };
}
function formatOf(start, extension) {
  if (MARKDOWN_EXTENSION.test(extension)) return "markdown";
  if (HTML_EXTENSION.test(extension) || WHOLE_PAGE.test(start)) return "html";
  if (PLAIN_EXTENSION.test(extension)) return "text";
  if (MARKDOWN.test(start)) return "markdown";
  return PART_OF_PAGE.test(start) ? "html" : "text";
}

// src/js/files.ts
async function readDocument(bytes, name, options = {}) {
  const signal = checkOptions2(options);
  const extension = extensionOf(name ?? (kindOf(bytes) === "File" ? bytes.name : ""));
  signal?.throwIfAborted();
  const document = await read(await toBytes(bytes), extension, signal);
  signal?.throwIfAborted();
  checkText(document.text, "the text");
  return document;
}
async function read(bytes, extension, signal) {
  switch (identify(bytes, extension)) {
    case "pdf":
      return (await load("PDF", import("./files/pdf.js"))).readPdf(bytes, signal);
    case "zip":
      return (await load("Word", import("./files/word.js"))).readWord(bytes);
    case "mime":
      return (await load("mail and MHTML", import("./files/mime.js"))).readMime(bytes);
    case "text":
      return readText(bytes, extension);
  }
}
async function toBytes(input) {
  if (["Blob", "File"].includes(kindOf(input))) {
    checkFileSize(input.size);
    return new Uint8Array(await input.arrayBuffer());
  }
  const view = kindOf(input) === "ArrayBuffer" ? new Uint8Array(input) : input;
  if (!ArrayBuffer.isView(view)) {
    throw new TypeError(`bytes must be a Uint8Array, an ArrayBuffer or a Blob, not ${describe(input)}`);
  }
  checkFileSize(view.byteLength);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}
function checkOptions2(options) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe(options)}`);
  const { signal, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`unknown option ${describe(unknown)}: the only option is signal`);
  return checkSignal(signal);
}
function extensionOf(name) {
  return /\.(\w+)$/.exec(checkText(name, "name"))?.[1].toLowerCase() ?? "";
}

// src/js/cli/read.ts
var LINE_FEED = 10;
var RETURN = 13;
async function readInput(path, ignoreName = false) {
  if (path !== "-") checkFileSize((await (0, import_promises.stat)(path)).size);
  const chunks = [];
  let size = 0;
  for await (const chunk of open(path)) {
    checkFileSize(size += chunk.length);
    chunks.push(chunk);
  }
  return readDocument(Buffer.concat(chunks), ignoreName ? void 0 : path);
}
async function* readLines(path) {
  let decoder;
  let rest = Buffer.alloc(0);
  let line = [];
  let followsReturn = false;
  const takeLine = (end) => {
    const bytes = Buffer.concat([...line, end]);
    line = [];
    return () => decode(bytes, decoder);
  };
  for await (const chunk of open(path)) {
    const bytes = Buffer.concat([rest, chunk]);
    rest = bytes;
    if (!decoder && bytes.length < 2) continue;
    decoder ??= new import_node_util.TextDecoder(encodingOf(bytes), { fatal: true });
    const width = decoder.encoding === "utf-8" ? 1 : 2;
    const [low, high] = decoder.encoding === "utf-16be" ? [1, 0] : [0, 1];
    let [start, at] = [0, 0];
    for (; at + width <= bytes.length; at += width) {
      const unit = width === 1 ? bytes[at] : bytes[at + low] + 256 * bytes[at + high];
      if (unit === RETURN || unit === LINE_FEED) {
        if (unit === RETURN || !followsReturn) yield takeLine(bytes.subarray(start, at));
        start = at + width;
      }
      followsReturn = unit === RETURN;
    }
    line.push(bytes.subarray(start, at));
    rest = bytes.subarray(at);
  }
  yield takeLine(rest);
}
function open(path) {
  return path === "-" ? process.stdin : (0, import_node_fs2.createReadStream)(path);
}

// src/js/cli.ts
var import_core3 = require("./core.cjs");
async function main() {
  const command = parseCommand(process.argv.slice(2));
  if (command.help) return print(USAGE);
  if (command.version) return print("0.1.0");
  if (command.many) return summarizeTogether(command);
  for (const path of command.paths) {
    const run = command.isBatch(path) ? summarizeBatch : summarizeFile;
    await run(path, command).catch((error) => complain(path, error));
  }
}
async function summarizeFile(path, command) {
  const { text, ...input } = await read2(path, command);
  const file = command.paths.length > 1 ? path : void 0;
  const { fields, plain } = command.task(text, command.optionsFor(input));
  return command.json || plain === void 0 ? printJson({ file, ...fields }) : printSummary(plain, file);
}
async function read2(path, command) {
  const input = await readInput(path, command.format !== void 0);
  if (path !== "-" && !input.text.trim()) warn(path, "the file is empty");
  const pages = input.skippedPages?.join(", ");
  if (pages) warn(path, `scanned pages were left out, since they need text recognition (OCR): ${pages}`);
  return input;
}
async function summarizeBatch(path, command) {
  let number = 0;
  for await (const decodeLine of readLines(path)) {
    number += 1;
    let id;
    try {
      const line = decodeLine();
      if (!line.trim()) continue;
      const record = parseRecord(line);
      id = record.id;
      await printJson({ id, ...command.task(record.text, command.optionsFor({ title: record.title })).fields });
    } catch (error) {
      complain(path, error, number);
      await printJson({ id, error: error.message });
    }
  }
}
function parseRecord(line) {
  const expected = 'each line must be JSON such as {"id": 1, "text": "\u2026"}';
  let record;
  try {
    record = JSON.parse(line);
  } catch (error) {
    throw new Error(`${expected}: ${error.message}`, { cause: error });
  }
  if (typeof record === "string") return { text: record };
  if (typeof record !== "object" || !record || Array.isArray(record)) throw new Error(expected);
  if (typeof record.id === "number" && Math.abs(record.id) > Number.MAX_SAFE_INTEGER) {
    throw new Error("id has too many digits to pass through as a number: write it as a string");
  }
  return { ...record, title: typeof record.title === "string" ? record.title : void 0 };
}
async function summarizeTogether(command) {
  const inputs = [];
  for (const path of command.paths) {
    const input = await read2(path, command).catch((error) => complain(path, error));
    inputs.push(input ? { text: input.text, format: command.optionsFor(input).format, title: input.title } : "");
  }
  if (command.explain) return printJson((0, import_core3.explainMany)(inputs, command.optionsFor()));
  const summary = (0, import_core3.summarizeMany)(inputs, command.optionsFor());
  return command.json ? printJson(summary) : printSummary(summary.text);
}
(0, import_node_v8.setFlagsFromString)("--wasm-tiering-budget=100000000");
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") complain("standard output", error);
  process.exit();
});
main().catch((error) => {
  complain(void 0, error);
  if (error instanceof UsageError) process.exitCode = 2;
});
