import type { DownloadFailure } from './download-queue.ts';
import type { Download } from './downloads.ts';

export interface SetSummary {
  status: 'missing' | 'active' | 'failed' | 'done';
  failure: DownloadFailure | undefined;
  done: number;
  total: number;
  /** Of the files that are done. */
  bytesHere: number;
  /** Of the others, less what has arrived. Undefined while a size is not known. */
  bytesLeft: number | undefined;
  fraction: number;
}

/** Sums files as one download. Progress on them counts for this set only if it is `wanted`. */
export function summaryOf(
  urls: string[],
  wanted: boolean,
  files: ReadonlyMap<string, Download>,
  sizes: ReadonlyMap<string, { bytes: number }>,
): SetSummary {
  let [done, bytesHere, received, bytesLeft, active] = [0, 0, 0, 0, false];
  let failure: DownloadFailure | undefined;
  for (const url of urls) {
    const file = files.get(url);
    if (file?.status === 'done') {
      done += 1;
      bytesHere += file.bytes;
      continue;
    }
    const progress = file && 'progress' in file ? file.progress : undefined;
    const lost = file?.status === 'evicted' ? file.bytes : undefined;
    received += progress?.received ?? 0;
    bytesLeft +=
      (progress?.total ?? sizes.get(url)?.bytes ?? lost ?? NaN) - (progress?.received ?? 0);
    if (file?.status === 'active') active ||= wanted;
    // A full disk can refuse the set itself.
    if (file?.status === 'failed' && (wanted || file.failure === 'full')) failure ??= file.failure;
  }
  const total = urls.length;
  const known = !Number.isNaN(bytesLeft);
  const arrived = bytesHere + received;
  return {
    status: done === total ? 'done' : active ? 'active' : failure ? 'failed' : 'missing',
    ...{ failure, done, total, bytesHere },
    bytesLeft: known ? bytesLeft : undefined,
    fraction: (known ? arrived / (arrived + bytesLeft) : done / total) || 0,
  };
}
