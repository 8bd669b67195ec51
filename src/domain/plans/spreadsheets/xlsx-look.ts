import { directionOf, type Locale } from '../../locale.ts';

// SheetJS's community edition writes no fonts, fills, wrapping or frozen rows, so they are added here.

export const looks = ['plain', 'title', 'subtitle', 'heading', 'text', 'number', 'date'] as const;
type Look = (typeof looks)[number];

const TEXT_FORMAT = 49;
const DATE_FORMAT = 164;

/** The workbook's style sheet, with one cell format for each look. */
export function styles(locale: Locale): string {
  const side = directionOf(locale) === 'rtl' ? 'right' : 'left';
  const format = ({ numbers = 0, font = 0, fill = 0, align = side, wrap = 0 }): string =>
    `<xf numFmtId="${numbers}" fontId="${font}" fillId="${fill}" borderId="0" xfId="0"
      applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"
      ><alignment horizontal="${align}" vertical="top" wrapText="${wrap}"/></xf>`;
  // As text, "=1+1" does not become a formula when someone edits its cell either.
  const formats: Record<Look, string> = {
    plain: format({ align: 'general' }),
    title: format({ numbers: TEXT_FORMAT, font: 1 }),
    subtitle: format({ numbers: TEXT_FORMAT }),
    heading: format({ font: 2, fill: 2, align: 'center' }),
    text: format({ numbers: TEXT_FORMAT, wrap: 1 }),
    number: format({ align: 'center' }),
    date: format({ numbers: DATE_FORMAT, align: 'center' }),
  };
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
    <styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
    <numFmts count="1"><numFmt numFmtId="${DATE_FORMAT}" formatCode="dd\\-mm\\-yyyy"/></numFmts>
    <fonts count="3">
      <font><sz val="11"/><name val="Calibri"/></font>
      <font><b/><sz val="16"/><color rgb="FF1F3F93"/><name val="Calibri"/></font>
      <font><b/><sz val="11"/><color rgb="FFFFFFFF"/><name val="Calibri"/></font>
    </fonts>
    <fills count="3">
      <fill><patternFill patternType="none"/></fill>
      <fill><patternFill patternType="gray125"/></fill>
      <fill><patternFill patternType="solid"><fgColor rgb="FF1F3F93"/></patternFill></fill>
    </fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="${looks.length}">${looks.map((look) => formats[look]).join('')}</cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
    </styleSheet>`
    .replace(/\s+/g, ' ')
    .replace(/> </g, '><');
}

/** Gives each cell of a sheet's XML its look, and keeps the headings in view. */
export function styledSheet(xml: string, headerRow: number, dateColumns: string[]): string {
  const lookOf = (column: string, row: number, isText: boolean): Look => {
    if (row === headerRow) return 'heading';
    if (row < headerRow) return row === 1 ? 'title' : 'subtitle';
    if (isText) return 'text';
    return dateColumns.includes(column) ? 'date' : 'number';
  };
  const pane = `<pane ySplit="${headerRow}" topLeftCell="A${headerRow + 1}" activePane="bottomLeft" state="frozen"/>`;
  return xml
    .replace(/<c r="([A-Z])(\d+)"( t="s")?>/g, (tag, column: string, row: string, type?: string) =>
      tag.replace('>', ` s="${looks.indexOf(lookOf(column, Number(row), Boolean(type)))}">`),
    )
    .replace(/<sheetView ([^>]*)\/>/, `<sheetView $1>${pane}</sheetView>`);
}
