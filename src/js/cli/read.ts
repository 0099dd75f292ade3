import { createReadStream } from 'node:fs';
import { checkText } from '../arguments.js';

/** The whole of a file, or of standard input for `-`. */
export async function readText(path: string): Promise<string> {
  let text = '';
  for await (const piece of decode(path)) text = checkText(text + piece);
  return text;
}

/** Each line as soon as it has arrived, so that a batch of any size needs little memory. */
export async function* readLines(path: string): AsyncGenerator<string> {
  let line = '';
  let followsReturn = false;
  // Not node:readline, which in some versions also breaks at U+2028, a character that JSON strings may hold.
  for await (const piece of decode(path)) {
    const [first, ...others] = (followsReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    followsReturn = piece.endsWith('\r');
    line += first;
    for (const other of others) {
      yield line;
      line = other;
    }
  }
  yield line;
}

async function* decode(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let bytes = Buffer.alloc(0);
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    bytes = Buffer.concat([bytes, chunk]);
    if (!decoder && bytes.length < 2) continue;
    decoder ??= decoderFor(bytes);
    yield decodeChunk(decoder, bytes, true);
    bytes = Buffer.alloc(0);
  }
  yield decodeChunk(decoder ?? decoderFor(bytes), bytes, false);
}

function decoderFor(start: Buffer): TextDecoder {
  const encodings: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
  return new TextDecoder(encodings[start.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true });
}

function decodeChunk(decoder: TextDecoder, bytes: Buffer, stream: boolean): string {
  let text;
  try {
    text = decoder.decode(bytes, { stream });
  } catch {
    const isBinary = decoder.encoding === 'utf-8' && bytes.includes(0);
    if (!isBinary) throw new Error(`the file is not valid ${decoder.encoding.toUpperCase()}: save it as UTF-8`);
  }
  if (text === undefined || text.includes('\0')) {
    throw new Error('the file has NUL bytes, so it is binary or UTF-16 with no byte-order mark: save it as UTF-8 text');
  }
  return text;
}
