// On the web a context describes what the summary is for: "This is a scientific article". Taken as a query, that would
// favour whichever sentence happens to share a word with it. So it steers only by what it names in the text.

import { keywords } from '../core.js';

/** Words for the task, the document and its readers, which say nothing of any subject. */
const TASK_WORDS = new RegExp(
  `\\b(${[
    'summar\\w+|overview|tl;?dr|headline|teaser|bullet|point|takeaway|idea|detail|information|highlight|focus\\w*',
    'article|text|content|document|page|web|webpage|website|blog|post|paper|review|news|paragraph|sentence|word',
    'user|reader|audience|read|reading|write|written|intended|provide|give|make|keep|use|help|avoid|explain|extract',
    'general|main|key|important|clear\\w*|concise\\w*|brief\\w*|short|simple|plain|easy|language|english|tone|please',
  ].join('|')})s?\\b`,
  'gi',
);

/** "This is a…", "These are…" and "Write for…" say what the input is or who it is for, up to the sentence's end. */
const DESCRIPTION = /\b((this|it) is|these are|(intended|written|write|suitable) for) [^.;]*?(?=\babout\b|[.;]|$)/gi;

/** The `query` that the contexts amount to, if any. */
export function queryFor(input: string, context: string, sharedContext: string): string | undefined {
  if (!context && !sharedContext) return undefined;
  const lowered = input.toLowerCase();
  // A shared context is written before any text is seen, so it counts only as a phrase that the text has.
  const phrase = sharedContext.trim().toLowerCase();
  const shared = lowered.includes(phrase) ? phrase : '';
  const subject = `${context}. ${shared}`.replace(DESCRIPTION, '').replace(TASK_WORDS, ';');
  const words = keywords(subject, { format: 'lines', count: 50 }).flatMap(({ text }) => text.toLowerCase().split(' '));
  // A word's start stands in for its stem.
  const found = words.filter((word) => lowered.includes(word.replace(/(?<=...)s$/, '').slice(0, 6)));
  return found.length > words.length / 2 ? words.join(' ') : undefined;
}
