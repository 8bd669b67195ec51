import { msg } from '@lingui/core/macro';
import { megabytes } from '../../limits.ts';
import { unzip, type Unzipped } from '../../zip.ts';
import { damagedWorkbook } from './refusals.ts';
import { sheetLimits, unreadable } from './sheet.ts';

/** The XML parts of a workbook, or the CSV files of another app's archive, less Loop's scores. */
export function unpack(zip: Uint8Array): Promise<Unzipped> {
  const limit = megabytes(sheetLimits.unpackedBytes);
  return unzip(zip, {
    wanted: /\.(xml|rels)$|^(?!__MACOSX).*(?<!\bScores)\.csv$/i,
    mostBytes: sheetLimits.unpackedBytes,
    tooLarge: () =>
      unreadable(msg`The workbook is too large. The most it may unpack to is ${limit} MB.`),
    damaged: damagedWorkbook,
  });
}
