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
function checkText(text, name = "text") {
  if (typeof text !== "string") throw new TypeError(`${name} must be a string, not ${describe(text)}`);
  checkSize(text.length, name);
  return text;
}
function checkSignal(signal) {
  if (signal === void 0 || kindOf(signal) === "AbortSignal") return signal;
  throw new TypeError(`signal must be an AbortSignal, not ${describe(signal)}`);
}
function checkSize(units, name) {
  if (units > MAX_INPUT_UNITS) {
    throw new RangeError(`${name} is too long: it accepts at most 16 million UTF-16 units, not ${units}`);
  }
}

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
  const names = new TextDecoder("utf-16le").decode(bytes);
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
  return new TextDecoder(encoding, { fatal: true });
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
  const signal = checkOptions(options);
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
function checkOptions(options) {
  if (kindOf(options) !== "Object") throw new TypeError(`options must be an object, not ${describe(options)}`);
  const { signal, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`unknown option ${describe(unknown)}: the only option is signal`);
  return checkSignal(signal);
}
function extensionOf(name) {
  return /\.(\w+)$/.exec(checkText(name, "name"))?.[1].toLowerCase() ?? "";
}
export {
  readDocument
};
