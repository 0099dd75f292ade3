// From bytes to characters, for files that declare no character set but by a byte-order mark.

/** Strict, since a wrong guess at an encoding changes the author's words. */
export function decode(bytes: Uint8Array, decoder: Decoder = strictDecoder(encodingOf(bytes))): string {
  let text;
  try {
    text = decoder.decode(bytes);
  } catch {
    const isBinary = decoder.encoding === 'utf-8' && bytes.includes(0);
    if (!isBinary) throw new Error(`the text is not valid ${decoder.encoding.toUpperCase()}: save it as UTF-8`);
  }
  if (text === undefined || text.includes('\0')) {
    throw new Error('the text has NUL bytes, so it is binary or UTF-16 with no byte-order mark: save it as UTF-8');
  }
  return text;
}

export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

export function strictDecoder(encoding: string): Decoder {
  return new TextDecoder(encoding, { fatal: true });
}

interface Decoder {
  encoding: string;
  decode(bytes: Uint8Array): string;
}
