// Files that are text already: plain text and subtitles, Markdown and HTML.

import { decode } from './decode.js';
import { htmlDocument } from './html.js';
import { startOf } from './identify.js';
import { load } from './load.js';
import type { DocumentText } from './types.js';

const MARKDOWN_EXTENSION = /^(md|markdown|mdown|mkd|mdx|qmd|rmd)$/;
const HTML_EXTENSION = /^[sx]?html?$/;
const PLAIN_EXTENSION = /^(txt|text|srt|vtt|sbv|log)$/;

const WHOLE_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--((?!-->)[^])*-->\s*)*<(!doctype\s+html|html|head|body|meta)[\s>]/i;
const PART_OF_PAGE = /^\s*<(article|main|section|div|p|h[1-6]|title)[\s>]/i;
/** Front matter, a heading, a code fence or a link. */
const MARKDOWN = /^(---|\+\+\+)\r?\n\w+ ?[:=]|^#{1,6} \S.*\r?\n\r?\n|^```|\w\]\((https?:|[./#])/m;
const OTHER_CHARSET = /charset\s*=\s*(?!["'\s]|utf-?8)|charset\s*=\s*["'](?!utf-?8)/i;

export async function readText(bytes: Uint8Array, extension: string): Promise<DocumentText> {
  const start = startOf(bytes);
  const isLegacyPage = OTHER_CHARSET.test(start) && formatOf(start, extension) === 'html';
  const text = isLegacyPage ? (await load('character set', import('./charset.js'))).decodeHtml(bytes) : decode(bytes);
  const format = formatOf(text.slice(0, 20_000), extension);
  if (format === 'html') return htmlDocument(text);
  if (['pdf', 'docx'].includes(extension)) {
    throw new Error(`the file is damaged, or is not the .${extension} file that its name says: get a new copy`);
  }
  return { text, format };
}

function formatOf(start: string, extension: string): DocumentText['format'] {
  if (MARKDOWN_EXTENSION.test(extension)) return 'markdown';
  if (HTML_EXTENSION.test(extension) || WHOLE_PAGE.test(start)) return 'html';
  if (PLAIN_EXTENSION.test(extension)) return 'text';
  if (MARKDOWN.test(start)) return 'markdown';
  return PART_OF_PAGE.test(start) ? 'html' : 'text';
}
