// The Summarizer interface of the Writing Assistance APIs: https://webmachinelearning.github.io/writing-assistance-apis/

import { MAX_INPUT_UNITS } from './arguments.js';
import { getModule } from './core.js';
import { compose } from './summarizer/compose.js';
import { createMonitor, reportProgress } from './summarizer/monitor.js';
import { isSupported, readCallOptions, readCreateOptions, type Settings } from './summarizer/options.js';
import type {
  Availability,
  SummarizerCreateCoreOptions,
  SummarizerCreateOptions,
  SummarizerFormat,
  SummarizerLength,
  SummarizerPreference,
  SummarizerSummarizeOptions,
  SummarizerType,
} from './summarizer/types.js';

export type * from './summarizer/types.js';

const FROM_CREATE = Symbol();

/** Shaped like the browser's built-in `Summarizer`. It picks the author's own sentences, and never rewrites them. */
export class Summarizer {
  #settings: Settings;
  #destruction = new AbortController();
  /** The signals that destroy this summarizer: `destroy()`'s, and the one given to `create`. */
  #lifetime: (AbortSignal | undefined)[];

  private constructor(key: symbol, settings: Settings) {
    if (key !== FROM_CREATE) throw new TypeError('Illegal constructor: use await Summarizer.create()');
    this.#settings = settings;
    this.#lifetime = [this.#destruction.signal, settings.signal];
  }

  /** `'unavailable'` if the options ask for a translation or the wasm cannot run, and otherwise `'available'`. */
  static async availability(options?: SummarizerCreateCoreOptions): Promise<Availability> {
    return findObstacle(readCreateOptions(options)) ? 'unavailable' : 'available';
  }

  static async create(options?: SummarizerCreateOptions): Promise<Summarizer> {
    const settings = readCreateOptions(options);
    const { signal, sharedContext } = settings;
    throwIfAborted([signal]);
    const monitor = createMonitor();
    settings.monitor?.(monitor);
    const obstacle = findObstacle(settings);
    if (obstacle) throw new DOMException(obstacle, 'NotSupportedError');
    checkQuota(sharedContext.length, MAX_INPUT_UNITS);
    for (const loaded of [0, 1]) {
      await pause([signal]);
      reportProgress(monitor, loaded);
    }
    await pause([signal]);
    return new Summarizer(FROM_CREATE, settings);
  }

  async summarize(input: string, options?: SummarizerSummarizeOptions): Promise<string> {
    const { signals, chunks } = this.#prepare(input, options);
    await pause(signals);
    return chunks().join('');
  }

  /** Gives the summary a sentence at a time. The chunks join to what `summarize` gives. */
  summarizeStreaming(input: string, options?: SummarizerSummarizeOptions): ReadableStream<string> {
    const { signals, chunks } = this.#prepare(input, options);
    let rest: Iterator<string, undefined> | undefined;
    const pull = async (controller: ReadableStreamDefaultController<string>) => {
      await pause(signals);
      const next = (rest ??= chunks().values()).next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    };
    // With nothing queued ahead of the reader, an abort fails the very next read.
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }

  /** How much of `inputQuota` a call would use: the UTF-16 units of `input` and its context. */
  async measureInputUsage(input: string, options?: SummarizerSummarizeOptions): Promise<number> {
    const { signals, usage } = this.#prepare(input, options);
    await pause(signals);
    return usage;
  }

  /** Fails every call, pending or later, with an `AbortError`. */
  destroy(): void {
    this.#destruction.abort(new DOMException('the summarizer has been destroyed', 'AbortError'));
  }

  get inputQuota(): number {
    return MAX_INPUT_UNITS - this.#settings.sharedContext.length;
  }

  get sharedContext(): string {
    return this.#settings.sharedContext;
  }

  get type(): SummarizerType {
    return this.#settings.type;
  }

  get format(): SummarizerFormat {
    return this.#settings.format;
  }

  get length(): SummarizerLength {
    return this.#settings.length;
  }

  get preference(): SummarizerPreference {
    return this.#settings.preference;
  }

  get expectedInputLanguages(): readonly string[] | null {
    return this.#settings.expectedInputLanguages;
  }

  get expectedContextLanguages(): readonly string[] | null {
    return this.#settings.expectedContextLanguages;
  }

  get outputLanguage(): string | null {
    return this.#settings.outputLanguage;
  }

  #prepare(input: unknown, options: unknown) {
    if (input === undefined) throw new TypeError('input must be a string, not undefined');
    const text = `${input}`;
    const { context, signal } = readCallOptions(options);
    const signals = [...this.#lifetime, signal];
    throwIfAborted(signals);
    const usage = text.length + context.length;
    const chunks = () => {
      checkQuota(usage, this.inputQuota);
      return compose(text, context, this.#settings);
    };
    return { signals, usage, chunks };
  }
}

/** Makes `Summarizer` a global, unless there is one already. Returns whether it did. */
export function install(): boolean {
  if ('Summarizer' in globalThis) return false;
  Object.defineProperty(globalThis, 'Summarizer', { value: Summarizer, writable: true, configurable: true });
  return true;
}

function findObstacle(settings: Settings): string | undefined {
  if (!isSupported(settings)) {
    return 'NextSum cannot translate: outputLanguage must be one of expectedInputLanguages';
  }
  try {
    getModule();
  } catch (error) {
    return (error as Error).message;
  }
}

function checkQuota(requested: number, quota: number): void {
  if (requested <= quota) return;
  const message = `the input has ${requested} UTF-16 units, and the quota is ${quota}`;
  const { QuotaExceededError } = globalThis as { QuotaExceededError?: new (message: string, sizes: object) => Error };
  if (QuotaExceededError) throw new QuotaExceededError(message, { requested, quota });
  throw Object.assign(new DOMException(message, 'QuotaExceededError'), { requested, quota });
}

/** Lets the caller's own code run on, which may abort. */
async function pause(signals: (AbortSignal | undefined)[]): Promise<void> {
  await undefined;
  throwIfAborted(signals);
}

function throwIfAborted(signals: (AbortSignal | undefined)[]): void {
  for (const signal of signals) if (signal?.aborted) throw signal.reason;
}
