import { msg } from '@lingui/core/macro';
import type { EncodingDoubt } from './conventions.ts';
import { readCsv, settleEncoding } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import { fileTooLarge } from './refusals.ts';
import { type Encoding, type Sheet, sheetLimits, unreadable } from './sheet.ts';

/**
 * The encoding of a CSV file, or undefined for a workbook. It goes by the content, never the name,
 * because SheetJS reads any junk as a sheet.
 */
export function inspectFile(bytes: Uint8Array, chosen?: Encoding): EncodingDoubt | undefined {
  const startsWith = (...signature: number[]): boolean =>
    signature.every((byte, at) => bytes[at] === byte);
  if (bytes.length > sheetLimits.fileBytes) throw fileTooLarge();
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
    throw unreadable(
      msg`This is an old .xls file, or it has a password. Save it as .xlsx with no password.`,
    );
  }
  return startsWith(0x50, 0x4b, 3, 4) ? undefined : settleEncoding(bytes, chosen);
}

/** Reads CSV in `encoding`, or with none a workbook. */
export async function readFile(bytes: Uint8Array, encoding?: Encoding): Promise<Sheet[]> {
  const sheets = encoding ? [readCsv(bytes, encoding)] : await readXlsx(bytes);
  if (sheets.every(({ rows }) => rows.length === 0)) throw unreadable(msg`The file is empty.`);
  return sheets;
}
