// Turns the specification's types, lengths and formats into calls to the main entry.

import { describe, summarize } from '../core.js';
import { queryFor } from './context.js';
import type { Settings } from './options.js';

const HEADLINE_WORDS = { short: 12, medium: 17, long: 22 };
const BULLET_POINTS = { short: 3, medium: 5, long: 7 };
// The specification asks for one sentence, a short paragraph and a paragraph.
const PARAGRAPH_SENTENCES = { short: 1, medium: 3, long: 5 };
const BULLETS = { markdown: '- ', 'plain-text': '• ' };

/** The summary in pieces, one for each sentence. */
export function compose(input: string, context: string, { type, length, format, sharedContext }: Settings): string[] {
  if (!/[^\s\p{Cc}\p{Cf}]/u.test(input)) return [];
  const query = queryFor(input, context, sharedContext);
  const escape = format === 'markdown' ? escapeMarkdown : (text: string) => text;

  if (type === 'headline') return [escape(describe(input, { query, maxWords: HEADLINE_WORDS[length] }).text)];
  if (type === 'key-points') {
    const { sentences } = summarize(input, { query, sentences: BULLET_POINTS[length] });
    const points = sentences.map(({ speaker, text }) => (speaker === undefined ? text : `${speaker}: ${text}`));
    return points.map((point, at) => (at ? '\n' : '') + BULLETS[format] + escape(point));
  }
  const summary = summarize(input, { query, sentences: PARAGRAPH_SENTENCES[length] });
  let end = 0;
  return summary.sentences.map(({ text }) => {
    // Between sentences the text has white space, and perhaps a stop or a speaker's name.
    const piece = summary.text.slice(end, summary.text.indexOf(text, end) + text.length);
    end += piece.length;
    return piece.replace(/\S.*/g, escape);
  });
}

/** Makes one line render as the very same text, in CommonMark and in GitHub's dialect. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>|~]|&(?=#?\w+;)|^[-+=#]/g, '\\$&').replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
