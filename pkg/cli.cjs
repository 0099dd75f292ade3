#!/usr/bin/env node
"use strict";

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
var OPTION_NAMES = ["length", "sentences", "maxWords", "maxChars", "format", "query", "model"];
var MAX_COUNT = 2 ** 30;
function checkText(text, name = "text") {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}
function checkOptions(options = {}, others = []) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe(options)}`);
  const given = options;
  for (const name of Object.keys(given)) {
    if (!OPTION_NAMES.includes(name) && !others.includes(name)) {
      throw new TypeError(`unknown option ${describe(name)}: options are ${[...OPTION_NAMES, ...others].join(", ")}`);
    }
  }
  const { length = "normal", sentences, maxWords, maxChars, format = "text", query, model } = given;
  return {
    length: checkChoice(length, "length", LENGTHS),
    sentences: checkCount(sentences, "sentences"),
    maxWords: checkCount(maxWords, "maxWords"),
    maxChars: checkCount(maxChars, "maxChars"),
    format: checkChoice(format, "format", FORMATS),
    query: query === void 0 ? void 0 : checkText(query, "query"),
    model: checkModel(model)
  };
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
function checkModel(model) {
  if (model === void 0 || isModel(model)) return model;
  throw new TypeError(`model must be a Model from loadModel(bytes), not ${describe(model)}`);
}

// src/js/cli/command.ts
var import_core = require("./core.cjs");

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
  if (text) await print(makeSafe(text));
}
function complain(path, error, line) {
  const parts = ["nextsum", path === "-" ? "standard input" : path, line && `line ${line}`, causeOf(error)];
  console.error(makeSafe(parts.filter(Boolean).join(": ").replaceAll("\n", " ")));
  process.exitCode = 1;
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
for -, it reads standard input. Files are UTF-8, or UTF-16 with a byte-order mark.

  -l, --length LENGTH   short, normal or long; the model chooses how many sentences
  -n, --sentences N     exactly N sentences
      --max-words N     at most N words
      --max-chars N     at most N characters
  -q, --query TEXT      favour sentences that bear on TEXT
  -f, --format FORMAT   text, markdown, html or lines; the default goes by extension
  -m, --model FILE      a model from nextsum-train
      --many            write one summary of all the files
      --json            print each Summary as a line of JSON
      --explain         print every sentence's score and topic, and each step, as JSON
      --jsonl           read JSON Lines of {"id": \u2026, "text": "\u2026"} and write a line for
                        each; the default for .jsonl and .ndjson
  -h, --help
  -v, --version

The exit status is 1 if any input failed, and 2 for a wrong option.`;
var FLAGS = {
  length: { type: "string", short: "l" },
  sentences: { type: "string", short: "n" },
  "max-words": { type: "string" },
  "max-chars": { type: "string" },
  query: { type: "string", short: "q" },
  format: { type: "string", short: "f" },
  model: { type: "string", short: "m" },
  many: { type: "boolean" },
  json: { type: "boolean" },
  explain: { type: "boolean" },
  jsonl: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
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
  const { length, query, format, many, json, explain: explain2, jsonl, help, version } = values;
  if (!positionals.length && !help && !version && (0, import_node_tty.isatty)(0)) throw new Error("give a file, or pipe text in");
  const paths = positionals.length ? positionals : ["-"];
  const options = checkOptions({
    length,
    query,
    format,
    sentences: readCount(values.sentences, "--sentences"),
    maxWords: readCount(values["max-words"], "--max-words"),
    maxChars: readCount(values["max-chars"], "--max-chars"),
    model: values.model === void 0 ? void 0 : readModel(values.model)
  });
  const optionsFor = (path) => format ? options : { ...options, format: formatOf(path) };
  const isBatch = (path) => jsonl || /^\.(jsonl|ndjson)$/i.test((0, import_node_path.extname)(path));
  if (many && (explain2 || paths.some(isBatch))) throw new Error("--many goes with neither --explain nor JSON Lines");
  if (many && new Set(paths.map((path) => optionsFor(path).format)).size > 1) {
    throw new Error("--many needs files of one format, or --format");
  }
  return { paths, optionsFor, isBatch, many, json, explain: explain2, help, version };
}
function formatOf(path) {
  const extension = (0, import_node_path.extname)(path);
  if (/^\.(md|markdown|mdown|mkd|mdx)$/i.test(extension)) return "markdown";
  return /^\.x?html?$/i.test(extension) ? "html" : "text";
}
function readCount(value, flag) {
  if (value === void 0) return void 0;
  if (/^0*[1-9]\d*$/.test(value)) return Number(value);
  throw new Error(`${flag} must be a whole number of at least 1, not ${JSON.stringify(value)}`);
}
function readModel(path) {
  try {
    return (0, import_core.loadModel)((0, import_node_fs.readFileSync)(path));
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}

// src/js/cli/read.ts
var import_node_fs2 = require("node:fs");
async function readText(path) {
  let text = "";
  for await (const piece of decode(path)) text = checkText(text + piece);
  return text;
}
async function* readLines(path) {
  let line = "";
  let followsReturn = false;
  for await (const piece of decode(path)) {
    const [first, ...others] = (followsReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    followsReturn = piece.endsWith("\r");
    line += first;
    for (const other of others) {
      yield line;
      line = other;
    }
  }
  yield line;
}
async function* decode(path) {
  let decoder;
  let bytes = Buffer.alloc(0);
  for await (const chunk of path === "-" ? process.stdin : (0, import_node_fs2.createReadStream)(path)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (!decoder && bytes.length < 2) continue;
    decoder ??= decoderFor(bytes);
    yield decodeChunk(decoder, bytes, true);
    bytes = Buffer.alloc(0);
  }
  yield decodeChunk(decoder ?? decoderFor(bytes), bytes, false);
}
function decoderFor(start) {
  const encodings = { fffe: "utf-16le", feff: "utf-16be" };
  return new import_node_util.TextDecoder(encodings[start.toString("hex", 0, 2)] ?? "utf-8", { fatal: true });
}
function decodeChunk(decoder, bytes, stream) {
  let text;
  try {
    text = decoder.decode(bytes, { stream });
  } catch {
    const isBinary = decoder.encoding === "utf-8" && bytes.includes(0);
    if (!isBinary) throw new Error(`the file is not valid ${decoder.encoding.toUpperCase()}: save it as UTF-8`);
  }
  if (text === void 0 || text.includes("\0")) {
    throw new Error("the file has NUL bytes, so it is binary or UTF-16 with no byte-order mark: save it as UTF-8 text");
  }
  return text;
}

// src/js/cli.ts
var import_core2 = require("./core.cjs");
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
  const text = await readText(path);
  const options = command.optionsFor(path);
  const file = command.paths.length > 1 ? path : void 0;
  if (command.explain) return printJson({ file, ...(0, import_core2.explain)(text, options) });
  const summary = (0, import_core2.summarize)(text, options);
  return command.json ? printJson({ file, ...summary }) : printSummary(summary.text, file);
}
async function summarizeBatch(path, command) {
  const run = command.explain ? import_core2.explain : import_core2.summarize;
  let number = 0;
  for await (const line of readLines(path)) {
    number += 1;
    if (!line.trim()) continue;
    let id;
    try {
      const record = parseRecord(line);
      id = record.id;
      await printJson({ id, ...run(record.text, command.optionsFor(path)) });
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
  return record;
}
async function summarizeTogether(command) {
  const texts = [];
  for (const path of command.paths) {
    texts.push(await readText(path).catch((error) => (complain(path, error), "")));
  }
  const summary = (0, import_core2.summarizeMany)(texts, command.optionsFor(command.paths[0]));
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
