// Tells what kind of file some bytes are, and refuses by name the kinds that have no reader.

import { ARCHIVE, SAVE_AS, SLIDES, SPREADSHEET, USE_OCR } from './refusals.js';

export type Kind = 'pdf' | 'zip' | 'mime' | 'text';

/* eslint-disable no-control-regex -- File signatures are made of control characters. */

/** What the first bytes of a file give away, read as Latin-1. */
const REFUSED: [signature: RegExp, message: string][] = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif))/s,
    `the file is a picture, with no text to read: ${USE_OCR}`,
  ],
  [/^(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg[\s>]/, `the file is a picture (SVG), with no prose to read: ${USE_OCR}`],
  [
    /^(ID3[\x02-\x04]|OggS\0|fLaC\0|RIFF.{4}(WAVE|AVI )|\0.{3}ftyp|\x1a\x45\xdf\xa3)/s,
    'the file is sound or video: open its transcript or subtitles',
  ],
  [/^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd)/, ARCHIVE],
  [/^(\xef\xbb\xbf)?\s*\{\\rtf/, `the file is rich text (RTF), which is not read: ${SAVE_AS}`],
  [/^%!PS/, 'the file is PostScript, which is not read: convert it to PDF'],
  [/^bplist00.*WebMainResource/s, 'the file is a Safari web archive, which is not read: save the page as HTML or PDF'],
];

const PDF = /^(.{0,1024}[\0-\x20\xbf])?%PDF-\d\.\d[ \t]*[\r\n%]/s;
const ZIP = /^PK(\x03\x04|\x05\x06)/;
/** The container of Office files from before 2007, of encrypted ones since, and of Outlook's messages. */
const COMPOUND_FILE = /^\xd0\xcf\x11\xe0/;

/* eslint-enable no-control-regex */

const HEADERS = /^(?:\xef\xbb\xbf)?(?:From .*\r?\n)?((?:[\w.-]+:.*\r?\n(?:[ \t].*\r?\n)*)+)/;
/** Headers that programs write and people do not paste. */
const MIME_HEADER = /^(MIME-Version: *1|Received: +(from|by) |(Return-Path|Message-ID):\s*<|DKIM-Signature:)/im;

export function identify(bytes: Uint8Array, extension: string): Kind {
  const start = startOf(bytes);
  if (ZIP.test(start)) return 'zip';
  if (COMPOUND_FILE.test(start)) throw new Error(compoundFileRefusal(bytes));
  for (const [signature, message] of REFUSED) if (signature.test(start)) throw new Error(message);
  if (isMime(start, extension)) return 'mime';
  // A PDF may have stray bytes before its header, but a text about PDF has one too.
  if (start.startsWith('%PDF-') || (PDF.test(start) && ['pdf', ''].includes(extension))) return 'pdf';
  if (['csv', 'tsv'].includes(extension)) throw new Error(SPREADSHEET);
  return 'text';
}

/** The first bytes, one character each. */
export function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 4096));
}

function isMime(start: string, extension: string): boolean {
  const headers = HEADERS.exec(start)?.[1];
  if (!headers || extension === 'mbox') return false;
  return ['eml', 'mht', 'mhtml'].includes(extension) || MIME_HEADER.test(headers);
}

/** A compound file lists its streams by name, in UTF-16. */
function compoundFileRefusal(bytes: Uint8Array): string {
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('__substg1.0_')) return 'the file is an Outlook message, which is not read: save it as .eml';
  if (names.includes('WordDocument')) return `the file is in Word’s old format (.doc), which is not read: ${SAVE_AS}`;
  if (names.includes('PowerPoint Document')) return SLIDES;
  if (names.includes('Workbook')) return SPREADSHEET;
  return 'the file is locked with a password, or is in an old Office format: save an unlocked .docx copy';
}
