import type { Choices, Device } from '#domain/plans/spreadsheets/conventions.ts';
import { readPlan } from '#domain/plans/spreadsheets/read-plan.ts';
import { type Export, writeXlsx } from '#domain/plans/spreadsheets/write-xlsx.ts';

export type Job =
  { read: Uint8Array; fileName: string; choices: Choices; device: Device } | { write: Export };

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if ('write' in job) postMessage(writeXlsx(job.write));
  else readPlan(job.read, job.fileName, job.choices, job.device).then(postMessage, reportError);
});
