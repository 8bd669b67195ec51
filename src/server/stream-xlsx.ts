import { strToU8, Zip, ZipDeflate } from 'fflate';
import { utcDate } from '#domain/calendar-date.ts';
import { directionOf, type Locale } from '#domain/locale.ts';
import { toSerial } from '#domain/plans/spreadsheets/dates.ts';
import { looks, styles } from '#domain/plans/spreadsheets/xlsx-look.ts';

// SheetJS builds a workbook whole and in one step, which for every customer would stop the server.

/** A date is its day in UTC. */
export type Cell = string | number | Date | null | undefined;

/** Excel's most, less the headings. Further rows go on to another sheet. */
const SHEET_ROWS = 1_048_575;
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** XML's own signs, the characters that it forbids, and text that reads as the format's escape. */
function escaped(text: string): string {
  return text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\ufffe\uffff]/giu, (sign) => {
      return `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
    });
}

/** Text is a string cell with the text format, so that "=1+1" is no formula and "+966" no number. */
function cellXml(cell: Cell, look: 'text' | 'heading'): string {
  if (cell === null || cell === undefined) return '<c/>';
  if (typeof cell === 'string') {
    const text = `<t xml:space="preserve">${escaped(cell)}</t>`;
    return `<c s="${looks.indexOf(look)}" t="inlineStr"><is>${text}</is></c>`;
  }
  if (typeof cell === 'number') return `<c s="${looks.indexOf('number')}"><v>${cell}</v></c>`;
  const serial = toSerial(utcDate(cell.getTime()));
  return serial ? `<c s="${looks.indexOf('date')}"><v>${serial}</v></c>` : '<c/>';
}

function rowXml(cells: Cell[], look: 'text' | 'heading'): string {
  return `<row>${cells.map((cell) => cellXml(cell, look)).join('')}</row>`;
}

function sheetStart(headings: string[], locale: Locale): string {
  const side = Number(directionOf(locale) === 'rtl');
  const pane = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `<worksheet ${MAIN}>
    <sheetViews><sheetView workbookViewId="0" rightToLeft="${side}">${pane}</sheetView></sheetViews>
    <cols><col min="1" max="${headings.length}" width="26" customWidth="1"/></cols>
    <sheetData>${rowXml(headings, 'heading')}`;
}

/** The parts that tie the sheets together, by their paths. */
function workbookParts(sheets: number, locale: Locale): Record<string, string> {
  const each = (xml: (number: number) => string): string =>
    Array.from({ length: sheets }, (_, at) => xml(at + 1)).join('');
  const part = (path: string, type: string): string =>
    `<Override PartName="/xl/${path}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const link = (id: string, type: string, path: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${path}.xml"/>`;
  const links = (xml: string): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${xml}</Relationships>`;
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      ${part('workbook', 'sheet.main')}${part('styles', 'styles')}
      ${each((number) => part(`worksheets/sheet${number}`, 'worksheet'))}</Types>`,
    '_rels/.rels': links(link('book', 'officeDocument', 'xl/workbook')),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>
      ${each((number) => `<sheet name="${number}" sheetId="${number}" r:id="s${number}"/>`)}
      </sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      link('styles', 'styles', 'styles') +
        each((number) => link(`s${number}`, 'worksheet', `worksheets/sheet${number}`)),
    ),
    'xl/styles.xml': styles(locale),
  };
}

/** An .xlsx file of one table, written a batch of rows at a time. */
export async function* streamXlsx(
  headings: string[],
  batches: AsyncIterable<Cell[][]>,
  locale: Locale,
  sheetRows = SHEET_ROWS,
): AsyncIterable<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  function open(path: string): (xml: string, isLast?: boolean) => void {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return (xml, isLast) => file.push(strToU8(xml), isLast);
  }
  let [sheets, rowCount] = [1, 0];
  let write = open('xl/worksheets/sheet1.xml');
  let xml = sheetStart(headings, locale);
  const endSheet = (): void => write(`${xml}</sheetData></worksheet>`, true);
  for await (const rows of batches) {
    for (const row of rows) {
      if (rowCount === sheets * sheetRows) {
        endSheet();
        write = open(`xl/worksheets/sheet${(sheets += 1)}.xml`);
        xml = sheetStart(headings, locale);
      }
      xml += rowXml(row, 'text');
      rowCount += 1;
    }
    write(xml);
    xml = '';
    yield* written.splice(0);
  }
  endSheet();
  for (const [path, part] of Object.entries(workbookParts(sheets, locale))) open(path)(part, true);
  zip.end();
  yield* written;
}
