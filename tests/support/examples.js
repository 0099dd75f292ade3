import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './server.js';

/**
 * The fenced code blocks of a Markdown file, each with the heading above it.
 * @param {string} path within the checkout
 */
export function readExamples(path) {
  const examples = [];
  let heading = '';
  const markdown = readFileSync(join(ROOT, path), 'utf8');
  for (const match of markdown.matchAll(/^#+ (.*)$|^ *```(\w*).*\n([^]*?)^ *```$/gm)) {
    if (match[1]) heading = match[1];
    else examples.push({ heading, language: match[2], code: match[3] });
  }
  return examples;
}
