import { msg } from '@lingui/core/macro';
import type { EncodingDoubt } from './conventions.ts';
import { readCsv, settleEncoding } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import { fileTooLarge } from './refusals.ts';
import { type Encoding, type Sheet, sheetLimits, unreadable } from './sheet.ts';
import { unpack } from './unpack.ts';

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

/** A workbook's sheets, or the CSV files of an archive, which other apps write in UTF-8. */
async function readZip(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = await unpack(bytes);
  const files = Object.entries(parts).filter(([name]) => /\.csv$/i.test(name));
  if (files.length === 0 || parts['[Content_Types].xml']) return readXlsx(parts);
  if (files.reduce((sum, [, file]) => sum + file.length, 0) > sheetLimits.fileBytes)
    throw fileTooLarge();
  return files.map(([name, file]) => readCsv(file, 'UTF-8', name));
}

/** Reads CSV in `encoding`, or with none a ZIP file. */
export async function readFile(bytes: Uint8Array, encoding?: Encoding): Promise<Sheet[]> {
  const sheets = encoding ? [readCsv(bytes, encoding)] : await readZip(bytes);
  if (sheets.every(({ rows }) => rows.length === 0)) throw unreadable(msg`The file is empty.`);
  return sheets;
}
