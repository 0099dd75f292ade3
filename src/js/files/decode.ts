// From bytes to characters, for files that declare no character set but by a byte-order mark.

/** Strict, since a wrong guess at an encoding changes the author's words. */
export function decode(bytes: Uint8Array, decoder: Decoder = strictDecoder(encodingOf(bytes))): string {
  let text;
  try {
    text = decoder.decode(bytes);
  } catch {
    const hasNul = decoder.encoding === 'utf-8' && bytes.includes(0);
    if (!hasNul) throw new Error(`the text is not valid ${decoder.encoding.toUpperCase()}: save it as UTF-8`);
  }
  if (text === undefined || isBinary(text)) {
    throw new Error('the text has NUL bytes, so it is binary or UTF-16 with no byte-order mark: save it as UTF-8');
  }
  return text;
}

/** A stray NUL, as a crash or a bad export leaves, does not make a text binary. */
function isBinary(text: string): boolean {
  return text.includes('\0') && text.replace(/\0+/g, '').length < 0.99 * text.length;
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
