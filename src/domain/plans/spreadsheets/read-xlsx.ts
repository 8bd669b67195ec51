import { strFromU8, strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { type CellObject, read, type WorkBook, type WorkSheet } from 'xlsx';
import type { Unzipped } from '../../zip.ts';
import { damagedWorkbook, notASpreadsheet, tooManyRows } from './refusals.ts';
import {
  type Cell,
  NAMESAKES_PROPERTY,
  type Namesakes,
  type Row,
  type Sheet,
  sheetLimits,
} from './sheet.ts';
import { cellOf } from './xlsx-cell.ts';

const DAYS_FROM_1900_TO_1904 = 1462;

const formulaWithNoResult =
  /<c (r="\w+")(?![^<>]*t="str"[^<>]*><f[^<>]*>[^<]*(?:<\/f>)?<v)[^<>]*><f[^<>]*>(?:[^<]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g;

/** SheetJS reads a formula with no result as 0, and garbles a reference to an emoji's code. */
function mended(part: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const xml = strFromU8(part);
  const mendedXml = xml
    .replace(formulaWithNoResult, '<c $1 t="e"><v>#N/A</v></c>')
    .replace(/&#(x[\da-f]{5}|\d{5,6});/gi, (reference, code: string) =>
      Number(`0${code}`) > 0xffff ? String.fromCodePoint(Number(`0${code}`)) : reference,
    );
  return mendedXml === xml ? part : strToU8(mendedXml);
}

function open(parts: Unzipped): WorkBook {
  try {
    for (const [name, part] of Object.entries(parts)) {
      if (/sheet[^/]*\.xml$|strings\.xml$/i.test(name)) parts[name] = mended(part);
    }
    // Comments, pictures and links say nothing about the plan, and pictures were not unpacked.
    const needed = Object.entries(parts).filter(([name]) => !/sheets\/_rels\//.test(name));
    return read(zipSync(Object.fromEntries(needed), { level: 0 }), {
      dense: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      cellFormula: false,
    });
  } catch {
    throw damagedWorkbook();
  }
}

function rowsOf(sheet: WorkSheet, epoch: number): Row[] {
  const rows = new Map<number, Row>();
  // The arrays are sparse, and `forEach` skips their holes.
  (sheet['!data'] ?? []).forEach((line: CellObject[], at: number) => {
    const cells = new Map<number, Cell>();
    line.forEach((stored, index) => {
      const cell = cellOf(stored, epoch);
      if (cell) cells.set(index, cell);
    });
    if (cells.size > 0) rows.set(at, { number: at + 1, cells });
  });
  if (rows.size > sheetLimits.rows) throw tooManyRows();
  // A merged cell holds its value in its first row, and shows it beside the others too.
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const cell = rows.get(start.r)?.cells.get(start.c);
    const last = Math.min(end.r, sheet['!data']?.length ?? 0);
    for (let at = start.r + 1; cell && at <= last; at += 1) rows.get(at)?.cells.set(start.c, cell);
  }
  return [...rows.values()];
}

const rowNumbers = v.array(v.number());
const namesakesProperty = v.object({
  [NAMESAKES_PROPERTY]: v.pipe(
    v.string(),
    v.parseJson(),
    v.tuple([rowNumbers, rowNumbers, v.optional(v.number())]),
    v.transform(([aspects, goals, check]): Namesakes => ({ aspects, goals, check })),
  ),
});

/** A workbook's sheets, the hidden ones last. */
export function readXlsx(parts: Unzipped): Sheet[] {
  const types = strFromU8(parts['[Content_Types].xml'] ?? new Uint8Array());
  if (!/spreadsheetml\.\w+\.main|macroEnabled\.main\+xml/.test(types)) throw notASpreadsheet();
  const { SheetNames, Sheets, Workbook, Custprops } = open(parts);
  const epoch = Workbook?.WBProps?.date1904 ? DAYS_FROM_1900_TO_1904 : 0;
  const property = v.safeParse(namesakesProperty, Custprops);
  const namesakes = property.success ? property.output[NAMESAKES_PROPERTY] : undefined;
  const hidden = (name: string): number =>
    Workbook?.Sheets?.find((sheet) => sheet.name === name)?.Hidden ?? 0;
  return SheetNames.toSorted((a, b) => hidden(a) - hidden(b)).map((name) => {
    const sheet = Sheets[name];
    if (!sheet) throw damagedWorkbook();
    return { name, rows: rowsOf(sheet, epoch), namesakes, notes: [] };
  });
}
