import type { DocumentText } from './types.js';

/** Comments, elements whose content is not shown, and tags. One that is never closed runs to the end. */
const UNSEEN = /<!--[^]*?(?:-->|$)|<(script|style|noscript|template|title|svg)\b[^]*?(?:<\/\1|$)[^>]*>?|<[^>]*>?/gi;

/** The most characters that a page shows while it waits for its scripts: a name, a menu, "Loading…". */
const MAX_PLACEHOLDER = 200;

/** A page as it is, unless all its text is still to be fetched or written by scripts. */
export function htmlDocument(text: string): DocumentText {
  if (/<script\b/i.test(text) && isPlaceholder(text.replace(UNSEEN, ' ').replace(/\s+/g, ' '))) {
    throw new Error(
      'the page has no text until its scripts (JavaScript) run: open it in a browser, and save it as a single file (MHTML) or PDF',
    );
  }
  return { text, format: 'html' };
}

function isPlaceholder(shown: string): boolean {
  if (shown.length > MAX_PLACEHOLDER) return false;
  const hasSentence = /[^.\s] ?[.!?](?![.\w])|[。！？।؟]/.test(shown);
  return !hasSentence || /\b(enable|requires?|turn on|without) JavaScript/i.test(shown);
}
