// Word documents (.docx), and the names of the other formats that are zip archives too.

import { strFromU8, unzipSync } from 'fflate';
import { decode } from './decode.js';
import { ARCHIVE, SAVE_AS, SLIDES, SPREADSHEET, USE_OCR } from './refusals.js';
import { chooseTitle } from './title.js';
import type { DocumentText } from './types.js';
import { readBody } from './word/body.js';
import { Styles } from './word/styles.js';
import { child, parse } from './word/xml.js';

const BODY = /^word\/document\d*\.xml$/;
const STYLES = 'word/styles.xml';
const PROPERTIES = 'docProps/core.xml';

/** Several thousand pages. A small archive can unpack to gigabytes. */
const MAX_PART_BYTES = 64_000_000;

export function readWord(bytes: Uint8Array): DocumentText {
  const { names, parts, isTooLong } = orDamaged(() => unpack(bytes));
  if (isTooLong) throw new RangeError('the document is too long, with over 64 MB of markup: split it into parts');
  const bodyName = names.find((name) => BODY.test(name));
  if (!bodyName) throw new Error(refusalOf(names, parts.mimetype ? strFromU8(parts.mimetype) : ''));

  const xml = (name: string) => parts[name] && parse(decode(parts[name]));
  const { text, title } = orDamaged(() => readBody(xml(bodyName), new Styles(xml(STYLES))));
  if (!text) {
    const hasPictures = names.some((name) => name.startsWith('word/media/'));
    throw new Error(`the document has no text${hasPictures ? `, only pictures: ${USE_OCR}` : ' in it'}`);
  }
  const titleField = orDamaged(() => child(xml(PROPERTIES), 'title')?.text);
  return { text, format: 'text', ...chooseTitle(titleField, title, text) };
}

function unpack(bytes: Uint8Array) {
  const names: string[] = [];
  let isTooLong = false;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      if (!BODY.test(name) && ![STYLES, PROPERTIES, 'mimetype'].includes(name)) return false;
      isTooLong ||= originalSize > MAX_PART_BYTES;
      return !isTooLong;
    },
  });
  return { names, parts, isTooLong };
}

function refusalOf(names: string[], mediaType: string): string {
  const has = (folder: string) => names.some((name) => name.startsWith(folder));
  if (has('xl/') || mediaType.includes('spreadsheet')) return SPREADSHEET;
  if (has('ppt/') || mediaType.includes('presentation')) return SLIDES;
  if (mediaType.includes('opendocument')) return `the file is in OpenDocument format, which is not read: ${SAVE_AS}`;
  if (mediaType.includes('epub')) return `the file is an e-book (EPUB), which is not read: ${SAVE_AS}`;
  if (has('Index/')) return `the file is from Apple’s Pages, Numbers or Keynote, which are not read: ${SAVE_AS}`;
  return ARCHIVE;
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw new Error('the file is damaged or cut short: get a new copy, or save it again', { cause });
  }
}
