// Bytes as printable ASCII that gzip packs about as well as the bytes themselves. Base64 spells a run of bytes in three
// ways, depending on where it starts, which hides most repeats. Here a byte has one spelling throughout a section: the
// commonest bytes are one letter, and the others an escape and a letter.

/** Leaves out what minifiers escape, and what is special to HTML or to `String.prototype.replace`. */
const LETTERS = '!#%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz{|';
/** These come after all the letters in ASCII. */
const ESCAPES = '}~';
const FIRST_ESCAPE = 125;

/** A stretch of bytes: their values from the commonest to the rarest, and the text that spells them. */
export type Section = [ranking: number[], text: string];

/** Code and weights have different common bytes, so each is best given a section of its own. */
export function encode(bytes: Uint8Array): Section {
  const counts = Array<number>(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranking = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings: string[] = [];
  ranking.forEach((byte, rank) => {
    spellings[byte] = (ESCAPES[Math.floor(rank / LETTERS.length) - 1] ?? '') + LETTERS[rank % LETTERS.length];
  });
  return [ranking, Array.from(bytes, (byte) => spellings[byte]).join('')];
}

export function decode(sections: Section[]): Uint8Array<ArrayBuffer> {
  // No byte takes less room than its spelling, so the text is decoded where it lies.
  const buffer = new Uint8Array(sections.reduce((sum, [, text]) => sum + text.length, 0));
  let length = 0;
  for (const [ranking, text] of sections) {
    const values = new Uint8Array(128 * (ESCAPES.length + 1));
    ranking.forEach((byte, rank) => {
      values[128 * Math.floor(rank / LETTERS.length) + LETTERS.charCodeAt(rank % LETTERS.length)] = byte;
    });
    const codes = buffer.subarray(length, length + text.length);
    new TextEncoder().encodeInto(text, codes);
    length += decodeInPlace(codes, values);
  }
  return buffer.subarray(0, length);
}

/** Returns the number of bytes. Escapes come at random, so the loop has no branch on them to mispredict. */
function decodeInPlace(codes: Uint8Array, values: Uint8Array): number {
  let length = 0;
  for (let at = 0, page = 0; at < codes.length; at++) {
    const code = codes[at];
    codes[length] = values[page + code];
    const escape = code - FIRST_ESCAPE + 1;
    const isEscape = -escape >> 31;
    page = (escape & isEscape) << 7;
    length += 1 + isEscape;
  }
  return length;
}
