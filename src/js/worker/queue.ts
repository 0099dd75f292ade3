// Calls wait here and go to the thread one at a time. Wasm cannot be interrupted, so an abort ends the thread; the
// calls behind it lose nothing and go to a new one.

import { spawn } from '#spawn';
import { onAbort } from '../abort.js';
import { getModule } from '../core.js';
import { bytesOf } from '../model.js';
import { Slots } from '../slots.js';
import type { Request, Response, Task, Thread } from './protocol.js';

interface Job {
  task: Task;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

const waiting = new Set<Job>();
let running: Job | undefined;
let worker: { thread: Thread; slots: Slots } | undefined;

export function enqueue(task: Task, signal?: AbortSignal): Promise<unknown> {
  if (signal?.aborted) return Promise.reject(signal.reason);
  let stopListening: () => void;
  return new Promise((resolve, reject) => {
    const job = { task, resolve, reject };
    stopListening = onAbort(signal, () => fail(job, signal?.reason));
    waiting.add(job);
    advance();
  }).finally(() => stopListening());
}

function advance(): void {
  const [job] = waiting;
  if (running || !job) return;
  waiting.delete(job);
  running = job;
  send(job.task).then(
    (response) => finish(job, response),
    (error) => fail(job, error),
  );
}

async function send({ name, input, options: { model, ...options } }: Task): Promise<Response> {
  const request: Request = { name, input, options };
  if (!worker) {
    request.module = getModule();
    worker = { thread: spawn(), slots: new Slots() };
  }
  if (model) request.slot = worker.slots.find(model, () => (request.bytes = bytesOf(model)));
  return worker.thread.ask(request);
}

function finish(job: Job, response: Response): void {
  if (job !== running) return;
  running = undefined;
  if ('result' in response) {
    job.resolve(response.result);
  } else {
    const Kind = [RangeError, TypeError].find(({ name }) => name === response.error.name) ?? Error;
    job.reject(new Kind(response.error.message));
  }
  advance();
}

function fail(job: Job, reason: unknown): void {
  job.reject(reason);
  waiting.delete(job);
  if (job !== running) return;
  worker?.thread.stop();
  worker = running = undefined;
  // One signal may abort many calls. Waiting for the rest spares each of them a thread of its own.
  setTimeout(advance);
}
