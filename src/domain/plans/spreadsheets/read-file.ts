import { msg } from '@lingui/core/macro';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import { fileTooLarge } from './refusals.ts';
import { type Sheet, sheetLimits, unreadable } from './sheet.ts';

/** Goes by a file's content, never its name. SheetJS, which reads any junk, gets only workbooks. */
export function readFile(bytes: Uint8Array): Sheet[] {
  const startsWith = (...signature: number[]): boolean =>
    signature.every((byte, at) => bytes[at] === byte);
  if (bytes.length > sheetLimits.fileBytes) throw fileTooLarge();
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
    throw unreadable(
      msg`This is an old .xls file, or it has a password. Save it as .xlsx with no password.`,
    );
  }
  const sheets = startsWith(0x50, 0x4b, 3, 4)
    ? readXlsx(bytes)
    : bytes.length
      ? [readCsv(bytes)]
      : [];
  if (sheets.every(({ rows }) => rows.length === 0)) throw unreadable(msg`The file is empty.`);
  return sheets;
}
