import { msg } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import type { Choices } from '#domain/plans/spreadsheets/conventions.ts';
import type { Reading } from '#domain/plans/spreadsheets/read-plan.ts';
import { sheetLimits } from '#domain/plans/spreadsheets/sheet.ts';
import { readInWorker } from './sheet-jobs.ts';

export interface Source {
  file: File;
  choices: Choices;
}

async function read({ file, choices }: Source, signal: AbortSignal): Promise<Reading> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await file.slice(0, sheetLimits.fileBytes + 1).arrayBuffer();
    return await readInWorker(new Uint8Array(bytes), file.name, choices, signal);
  } catch {
    const reasons = [msg`The file could not be read. Choose it again.`];
    return { outcome: 'refused', reasons, sheets: [], doubts: {} };
  }
}

/** While a file is read again with other choices, its last reading stays, marked `busy`. */
export function useReading(source: Source | undefined): { reading?: Reading; busy: boolean } {
  const [last, setLast] = useState<{ source: Source; reading: Reading }>();
  useEffect(() => {
    if (!source) return undefined;
    const stop = new AbortController();
    void read(source, stop.signal).then((reading) => {
      if (!stop.signal.aborted) setLast({ source, reading });
    });
    return () => stop.abort();
  }, [source]);
  return {
    reading: last?.source.file === source?.file ? last?.reading : undefined,
    busy: last?.source !== source,
  };
}
