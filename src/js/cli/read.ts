import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { readDocument, type DocumentText } from '../files.js';
import { decode, encodingOf } from '../files/decode.js';
import { checkFileSize } from '../files/limits.js';

const LINE_FEED = 10;
const RETURN = 13;

/** The whole of a file, or of standard input for `-`. With `ignoreName`, its content alone says what it is. */
export async function readInput(path: string, ignoreName = false): Promise<DocumentText> {
  if (path !== '-') checkFileSize((await stat(path)).size);
  const chunks = [];
  let size = 0;
  for await (const chunk of open(path)) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return readDocument(Buffer.concat(chunks), ignoreName ? undefined : path);
}

/**
 * Each line as soon as it has arrived, so that a batch of any size needs little memory. Lines are cut before they are
 * decoded, so a bad byte spoils its own line alone: calling that line's function throws.
 */
export async function* readLines(path: string): AsyncGenerator<() => string> {
  let decoder: TextDecoder | undefined;
  let rest: Buffer = Buffer.alloc(0);
  let line: Buffer[] = [];
  let followsReturn = false;
  const takeLine = (end: Buffer) => {
    const bytes = Buffer.concat([...line, end]);
    line = [];
    return () => decode(bytes, decoder);
  };
  // Not node:readline, which replaces bad bytes, and in some versions breaks at U+2028, which JSON strings may hold.
  for await (const chunk of open(path)) {
    const bytes = Buffer.concat([rest, chunk]);
    rest = bytes;
    if (!decoder && bytes.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
    const width = decoder.encoding === 'utf-8' ? 1 : 2;
    const [low, high] = decoder.encoding === 'utf-16be' ? [1, 0] : [0, 1];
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

function open(path: string): AsyncIterable<Buffer> {
  return path === '-' ? process.stdin : createReadStream(path);
}
