#!/usr/bin/env node

import { setFlagsFromString } from 'node:v8';
import { parseCommand, USAGE, UsageError, type Command } from './cli/command.js';
import { readInput, readLines } from './cli/read.js';
import { complain, print, printJson, printSummary, warn } from './cli/write.js';
import { explainMany, summarizeMany } from './core.js';
import type { DocumentText } from './files.js';

/** Filled in by `scripts/bundle.js`. */
declare const VERSION: string;

async function main(): Promise<void> {
  const command = parseCommand(process.argv.slice(2));
  if (command.help) return print(USAGE);
  if (command.version) return print(VERSION);
  if (command.many) return summarizeTogether(command);
  for (const path of command.paths) {
    const run = command.isBatch(path) ? summarizeBatch : summarizeFile;
    await run(path, command).catch((error) => complain(path, error));
  }
}

async function summarizeFile(path: string, command: Command): Promise<void> {
  const { text, ...input } = await read(path, command);
  const file = command.paths.length > 1 ? path : undefined;
  const { fields, plain } = command.task(text, command.optionsFor(input));
  return command.json || plain === undefined ? printJson({ file, ...fields }) : printSummary(plain, file);
}

async function read(path: string, command: Command): Promise<DocumentText> {
  const input = await readInput(path, command.format !== undefined);
  if (path !== '-' && !input.text.trim()) warn(path, 'the file is empty');
  const pages = input.skippedPages?.join(', ');
  if (pages) warn(path, `scanned pages were left out, since they need text recognition (OCR): ${pages}`);
  return input;
}

/** Writes one line for each record, an error included, so that the output stays in step with the input. */
async function summarizeBatch(path: string, command: Command): Promise<void> {
  let number = 0;
  for await (const decodeLine of readLines(path)) {
    number += 1;
    let id;
    try {
      const line = decodeLine();
      if (!line.trim()) continue;
      const record = parseRecord(line);
      id = record.id;
      await printJson({ id, ...command.task(record.text, command.optionsFor({ title: record.title })).fields });
    } catch (error) {
      complain(path, error, number);
      await printJson({ id, error: (error as Error).message });
    }
  }
}

function parseRecord(line: string): { id?: unknown; text: string; title?: string | undefined } {
  const expected = 'each line must be JSON such as {"id": 1, "text": "…"}';
  let record;
  try {
    record = JSON.parse(line);
  } catch (error) {
    throw new Error(`${expected}: ${(error as Error).message}`, { cause: error });
  }
  if (typeof record === 'string') return { text: record };
  if (typeof record !== 'object' || !record || Array.isArray(record)) throw new Error(expected);
  if (typeof record.id === 'number' && Math.abs(record.id) > Number.MAX_SAFE_INTEGER) {
    throw new Error('id has too many digits to pass through as a number: write it as a string');
  }
  // Exports often have a null or a number there, which is no reason to refuse the text.
  return { ...record, title: typeof record.title === 'string' ? record.title : undefined };
}

async function summarizeTogether(command: Command): Promise<void> {
  const inputs = [];
  for (const path of command.paths) {
    // An unreadable file keeps its place, so that each sentence's `document` still counts the arguments.
    const input = await read(path, command).catch((error) => complain(path, error));
    inputs.push(input ? { text: input.text, format: command.optionsFor(input).format, title: input.title } : '');
  }
  if (command.explain) return printJson(explainMany(inputs, command.optionsFor()));
  const summary = summarizeMany(inputs, command.optionsFor());
  return command.json ? printJson(summary) : printSummary(summary.text);
}

// Node waits at exit for its optimizing compiler, which for one article takes as long again as all the rest. With this
// budget it starts only on work that is long enough to gain from it.
setFlagsFromString('--wasm-tiering-budget=100000000');

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain('standard output', error);
  process.exit();
});

main().catch((error) => {
  complain(undefined, error);
  if (error instanceof UsageError) process.exitCode = 2;
});
