import type { Choices } from '#domain/plans/sheet/conventions.ts';
import { readPlan } from '#domain/plans/sheet/read-plan.ts';
import { type Export, writeXlsx } from '#domain/plans/sheet/write-xlsx.ts';

export type Job = { read: Uint8Array; fileName: string; choices: Choices } | { write: Export };

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  postMessage(
    'write' in job ? writeXlsx(job.write) : readPlan(job.read, job.fileName, job.choices),
  );
});
