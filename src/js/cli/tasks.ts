// What the command line can make of one document.

import { describe, explain, keywords, outline, summarize } from '../core.js';
import type { Options, Section, Summary } from '../types.js';

/** A result as the fields of a line of JSON, and as plain text where it has that form. */
interface Result {
  fields: object;
  plain?: string;
}

export type Task = (text: string, options: Options) => Result;

/** The task that a flag names; with none, a summary. `count` is the number of keywords. */
export function createTask(flag: 'explain' | 'describe' | 'outline' | 'keywords' | undefined, count?: number): Task {
  switch (flag) {
    case undefined:
      return (text, options) => fromSummary(summarize(text, options));
    case 'describe':
      return (text, options) => fromSummary(describe(text, options));
    case 'explain':
      return (text, options) => ({ fields: explain(text, options) });
    case 'outline':
      return (text, options) => {
        const sections = outline(text, options);
        return { fields: { sections }, plain: sections.map(writeSection).join('\n\n') };
      };
    case 'keywords':
      return (text, { format, title, model }) => {
        const found = keywords(text, { count, format, title, model });
        return { fields: { keywords: found }, plain: found.map((keyword) => keyword.text).join('\n') };
      };
  }
}

function fromSummary(summary: Summary): Result {
  return { fields: summary, plain: summary.text };
}

function writeSection({ heading, level, time, summary }: Section): string {
  const line = ['#'.repeat(level), time === undefined ? [] : writeTime(time), heading].flat().join(' ');
  return summary.text ? `${line}\n${summary.text}` : line;
}

/** As video sites write chapters: 4:05, or 1:04:05. */
function writeTime(seconds: number): string {
  const [hours, ...rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  return (hours ? [hours, ...rest] : rest).map((part, at) => String(part).padStart(at ? 2 : 1, '0')).join(':');
}
