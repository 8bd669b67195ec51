import { todayNow } from '#client/data/use-now.ts';
import type { Choices } from '#domain/plans/spreadsheets/conventions.ts';
import type { Reading } from '#domain/plans/spreadsheets/read-plan.ts';
import type { Export } from '#domain/plans/spreadsheets/write-xlsx.ts';
import type { Job } from './sheet.worker.ts';

/** Each job has a worker to itself, so that ending it stops the job and frees its memory. */
function inWorker<Result>(job: Job, signal?: AbortSignal): Promise<Result> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./sheet.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Result>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<Result>) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

export function readInWorker(
  bytes: Uint8Array,
  fileName: string,
  choices: Choices,
  signal: AbortSignal,
): Promise<Reading> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const device = { timeZone, today: todayNow() };
  return inWorker({ read: bytes, fileName, choices, device }, signal);
}

export function writeInWorker(content: Export): Promise<Uint8Array<ArrayBuffer>> {
  return inWorker({ write: content });
}
