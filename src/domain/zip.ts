import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { AppError } from './app-error.ts';

export type Unzipped = Record<string, Uint8Array<ArrayBuffer>>;

interface UnzipRules {
  /** The names of the files to unpack. */
  wanted: RegExp;
  mostBytes: number;
  tooLarge(): AppError;
  damaged(): AppError;
}

/** The limit is checked on the sizes that the files declare. zip.js refuses one that unpacks to more. */
export async function unzip(zip: Uint8Array, rules: UnzipRules): Promise<Unzipped> {
  const options = { checkCrc32: true, strictness: 'tolerant', useWebWorkers: false } as const;
  try {
    const entries = await new ZipReader(new Uint8ArrayReader(zip), options).getEntries();
    const total = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    if (total > rules.mostBytes) throw rules.tooLarge();
    const files: Unzipped = {};
    for (const entry of entries) {
      if (entry.directory || !rules.wanted.test(entry.filename)) continue;
      files[entry.filename] = await entry.getData(new Uint8ArrayWriter());
    }
    return files;
  } catch (error) {
    throw error instanceof AppError ? error : rules.damaged();
  }
}
