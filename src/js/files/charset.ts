// Character sets other than Unicode's. Node's own `TextDecoder` gets several of them wrong, Windows-1252 among them.

import { TextDecoder } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { decode } from './decode.js';

export { TextDecoder };

/** Decodes a page as a browser would, except that one which declares nothing is UTF-8. */
export function decodeHtml(bytes: Uint8Array, transportLayerEncodingLabel?: string): string {
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
  return decode(bytes, new TextDecoder(encoding, { fatal: true }));
}
