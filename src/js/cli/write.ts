import { once } from 'node:events';
import { getSystemErrorMap, stripVTControlCharacters } from 'node:util';

// Control characters, and those that reorder the text after them.
const UNSAFE = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

let hasHeading = false;

export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** JSON keeps every character, as an escape where a terminal would act on it. */
export function printJson(value: object): Promise<void> {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return print(JSON.stringify(value).replace(UNSAFE, escape));
}

export async function printSummary(text: string, heading?: string): Promise<void> {
  if (heading !== undefined) {
    await print(`${hasHeading ? '\n' : ''}==> ${makeSafe(heading)} <==`);
    hasHeading = true;
  }
  if (text) await print(text.split('\n').map(makeSafe).join('\n'));
}

/** Reports a failure, and lets the run go on. */
export function complain(path: string | undefined, error: unknown, line?: number): void {
  warn(path, causeOf(error), line);
  process.exitCode = 1;
}

export function warn(path: string | undefined, message: string, line?: number): void {
  const parts = ['nextsum', path === '-' ? 'standard input' : path, line && `line ${line}`, message];
  console.error(makeSafe(parts.filter(Boolean).join(': ').replaceAll('\n', ' ')));
}

export function causeOf(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a directory' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}

function makeSafe(text: string): string {
  return stripVTControlCharacters(text).replace(UNSAFE, '');
}
