// Adobe's character maps, without which many Chinese, Japanese and Korean PDFs have no text.

/** Each map in base64, by its file name. Filled in by `scripts/bundle.js`. */
declare const CMAPS: Record<string, string>;

const maps = CMAPS;

export function cmap(filename: string): Uint8Array {
  return Uint8Array.from(atob(maps[filename]), (character) => character.charCodeAt(0));
}
