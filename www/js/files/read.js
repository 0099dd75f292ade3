// From a file to its text. Each error's message ends a sentence that starts with the file's name.

/** Browsers take seconds to lay out a text field that is longer. */
const MAX_CHARACTERS = 4_000_000;
const MAX_BYTES = 250_000_000;
const TOO_LONG = 'is too long for this page, which takes 4 million characters. Open a part of it.';

/** The start of an OLE container, which is what Word saves both encrypted and pre-2007 documents in. */
const OLE = [0xd0, 0xcf, 0x11, 0xe0];

/** @param {string} name */
const extensionOf = (name) => /\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? '';

/**
 * @param {string} name
 * @returns {import('../desk.js').Format}
 */
export function formatOf(name) {
  if (['md', 'markdown'].includes(extensionOf(name))) return 'markdown';
  return ['html', 'htm', 'xhtml'].includes(extensionOf(name)) ? 'html' : 'text';
}

/** @param {string} kind */
const readerMissing = (kind) =>
  new Error(`needs the ${kind} reader, which could not be loaded. It is fetched on first use: check the connection.`);

/**
 * @param {Uint8Array} bytes
 * @param {number[]} prefix
 */
const startsWith = (bytes, prefix) => prefix.every((byte, at) => bytes[at] === byte);

/** @param {Uint8Array} bytes */
function readText(bytes) {
  const encoding = startsWith(bytes, [0xff, 0xfe])
    ? 'utf-16le'
    : startsWith(bytes, [0xfe, 0xff])
      ? 'utf-16be'
      : 'utf-8';
  const remedy = 'Save it as UTF-8 text, .pdf or .docx, or paste its text.';
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`is not ${encoding.toUpperCase()} text. ${remedy}`);
  }
  if (text.includes('\0')) throw new Error(`has NUL bytes, so it is not plain text. ${remedy}`);
  return text;
}

/** A browser remembers a failed import by its address, so the next try needs another. */
let failedImports = 0;

/** @param {Uint8Array} bytes */
async function readPdf(bytes) {
  // Fetched here because pdf.js would report a missing worker as a fault in the document, and never try again.
  const worker = fetch('vendor/pdfjs/pdf.worker.js').then((response) =>
    response.ok ? response.blob() : Promise.reject(),
  );
  /** @type {[typeof import('./pdf.js'), typeof import('pdfjs-dist'), Blob]} */
  const [{ textOfPdf }, pdfjs] = await Promise.all([
    import('./pdf.js'),
    import(`../../vendor/pdfjs/pdf.js#${failedImports}`),
    worker,
  ]).catch(() => {
    failedImports += 1;
    throw readerMissing('PDF');
  });
  return textOfPdf(pdfjs, bytes);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<string>}
 */
async function readDocx(bytes) {
  if (startsWith(bytes, OLE)) {
    throw new Error('is locked with a password, or is in Word’s old format. Save an unlocked .docx copy.');
  }
  const worker = new Worker(new URL('docx-worker.js', import.meta.url));
  try {
    return await new Promise((resolve, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(readerMissing('Word'));
      };
      worker.onmessage = ({ data }) =>
        typeof data === 'string' ? resolve(data) : reject(new Error('is damaged, or is not a Word document.'));
      worker.postMessage(bytes.buffer);
    });
  } finally {
    worker.terminate();
  }
}

/** @param {File} file */
export async function readFile(file) {
  const extension = extensionOf(file.name);
  if (['doc', 'rtf', 'odt', 'pages', 'epub'].includes(extension)) {
    throw new Error(`is in the .${extension} format, which this page does not read. Save it as .docx, .pdf or .txt.`);
  }
  if (file.size > MAX_BYTES) throw new Error('is too large for this page, which takes files of up to 250 MB.');
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error('could not be read. It may be a folder, or have been moved.');
  });
  if (buffer.byteLength === 0) throw new Error('is empty.');
  const read = extension === 'pdf' ? readPdf : extension === 'docx' ? readDocx : readText;
  const text = await read(new Uint8Array(buffer));
  if (text.length > MAX_CHARACTERS) throw new Error(TOO_LONG);
  if (text.trim() === '') throw new Error('has no text in it.');
  return text;
}
