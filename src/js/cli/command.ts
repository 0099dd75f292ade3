import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { isatty } from 'node:tty';
import { parseArgs } from 'node:util';
import { checkOptions } from '../arguments.js';
import { loadModel } from '../core.js';
import type { Model, Options } from '../types.js';
import { createTask } from './tasks.js';
import { causeOf } from './write.js';

export const USAGE = `Usage: nextsum [OPTIONS] [FILE...]

Prints a summary of each FILE, in the author's own sentences. With no FILE, or
for -, it reads standard input. It reads text, Markdown, HTML, MHTML, subtitles,
mail, PDF and Word.

  -l, --length LENGTH   short, normal or long; the model chooses how many sentences
  -n, --sentences N     exactly N sentences
  -r, --ratio SHARE     about this share of the words: above 0 and up to 1
      --max-words N     at most N words
      --max-chars N     at most N characters
  -q, --query TEXT      favour sentences that bear on TEXT
  -t, --title TEXT      what the piece is called, in place of any title found
  -f, --format FORMAT   text, markdown, html or lines; the default goes by the file
  -m, --model FILE      a model from nextsum-train
      --many            write one summary of all the files
      --describe        print one line that says what each file is about
      --outline         print each section's heading and summary
      --keywords        print key phrases, one a line
      --count N         with --keywords, at most N of them; the default is 8
      --json            print each result as a line of JSON
      --explain         print every sentence's score and topic, and each step, as JSON
      --jsonl           read JSON Lines of {"id": …, "text": "…"} and write a line for
                        each; the default for .jsonl and .ndjson
  -h, --help
  -v, --version

The exit status is 1 if any input failed, and 2 for a wrong option.`;

const FLAGS = {
  length: { type: 'string', short: 'l' },
  sentences: { type: 'string', short: 'n' },
  ratio: { type: 'string', short: 'r' },
  'max-words': { type: 'string' },
  'max-chars': { type: 'string' },
  query: { type: 'string', short: 'q' },
  title: { type: 'string', short: 't' },
  format: { type: 'string', short: 'f' },
  model: { type: 'string', short: 'm' },
  many: { type: 'boolean' },
  describe: { type: 'boolean' },
  outline: { type: 'boolean' },
  keywords: { type: 'boolean' },
  count: { type: 'string' },
  json: { type: 'boolean' },
  explain: { type: 'boolean' },
  jsonl: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const SUMMARY_FLAGS = ['length', 'sentences', 'ratio', 'max-words', 'max-chars', 'query'] as const;

export class UsageError extends Error {}

export type Command = ReturnType<typeof interpret>;

export function parseCommand(args: string[]): Command {
  try {
    return interpret(args);
  } catch (error) {
    throw new UsageError(`${causeOf(error).replace(/\.$/, '')}. See nextsum --help.`);
  }
}

function interpret(args: string[]) {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const { length, query, title, format, many, json, explain, jsonl, help, version } = values;
  if (!positionals.length && !help && !version && isatty(0)) throw new Error('give a file, or pipe text in');
  const paths = positionals.length ? positionals : ['-'];
  const options = checkOptions({
    length,
    query,
    title,
    ratio: readRatio(values.ratio),
    format,
    sentences: readCount(values.sentences, '--sentences'),
    maxWords: readCount(values['max-words'], '--max-words'),
    maxChars: readCount(values['max-chars'], '--max-chars'),
    model: values.model === undefined ? undefined : readModel(values.model),
  });
  /** The options for one input: its own format and title, unless a flag says otherwise. */
  const optionsFor = (input: Pick<Options, 'format' | 'title'> = {}): Options => ({
    ...options,
    format: format ? options.format : input.format,
    title: title ?? input.title,
  });
  const isBatch = (path: string) => jsonl || /^\.(jsonl|ndjson)$/i.test(extname(path));

  const [name, other] = (['explain', 'describe', 'outline', 'keywords'] as const).filter((flag) => values[flag]);
  if (other) throw new Error(`--${name} does not go with --${other}`);
  if (many && name && !explain) throw new Error(`--many does not go with --${name}`);
  if (many && paths.some(isBatch)) throw new Error('--many does not go with JSON Lines');
  if (values.count !== undefined && !values.keywords) throw new Error('--count goes only with --keywords');
  const idle = SUMMARY_FLAGS.find((flag) => values.keywords && values[flag] !== undefined);
  if (idle) throw new Error(`--keywords does not go with --${idle}: use --count for their number`);
  const task = createTask(name, readCount(values.count, '--count'));
  return { paths, format, optionsFor, isBatch, task, many, json, explain, help, version };
}

function readCount(value: string | undefined, flag: string): number | undefined {
  if (value === undefined) return undefined;
  if (/^0*[1-9]\d*$/.test(value)) return Number(value);
  throw new Error(`${flag} must be a whole number of at least 1, not ${JSON.stringify(value)}`);
}

function readRatio(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (Number(value) > 0 && Number(value) <= 1) return Number(value);
  throw new Error(`--ratio must be a number above 0 and up to 1, such as 0.2, not ${JSON.stringify(value)}`);
}

function readModel(path: string): Model {
  try {
    return loadModel(readFileSync(path));
  } catch (error) {
    throw new Error(`${path}: ${causeOf(error)}`, { cause: error });
  }
}
