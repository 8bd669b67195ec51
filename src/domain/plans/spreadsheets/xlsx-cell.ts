import { type CellObject, SSF } from 'xlsx';
import { displayDate } from '../../calendar-date.ts';
import { fromSerial } from './dates.ts';
import { type Cell, textCell } from './sheet.ts';

const SECONDS_A_DAY = 86_400;

/** A spreadsheet shows 15 digits, which hides the error in a sum such as 0.1 + 0.2. */
const rounded = (value: number): number => Number(value.toPrecision(15));

/** A format without its literal text, colour and locale. */
const codesOf = (pattern: string): string =>
  pattern.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '');

/** Nothing for a format that SheetJS does not know. */
function formatted(pattern: string, value: number): string {
  try {
    return SSF.format(pattern, value).trim();
  } catch {
    return '';
  }
}

/** As the sheet shows it, so that 1.1 and 1.10 differ, unless that hides a digit or the sign. */
function numberText(value: number, pattern: string): string {
  if (/^(general)?$/i.test(pattern)) return String(rounded(value));
  const percent = codesOf(pattern).includes('%');
  const exact = rounded(percent ? value * 100 : value);
  const shown = formatted(pattern, value);
  const digits = shown.replace(/[^\d.]/g, '');
  const whole =
    digits && Number(shown.includes('-') && value < 0 ? `-${digits}` : digits) === exact;
  return whole ? shown : `${exact}${percent ? '%' : ''}`;
}

function timeText(seconds: number): string {
  const pattern = seconds % 60 === 0 ? '[h]:mm' : '[h]:mm:ss';
  return formatted(pattern, seconds / SECONDS_A_DAY);
}

function dateCell(value: number, pattern: string, epoch: number): Cell | undefined {
  const codes = codesOf(pattern);
  const showsTime = /[hs]/i.test(codes);
  const showsDay = !showsTime || /[dy]/i.test(codes);
  const date = showsDay && value >= 1 ? fromSerial(value + epoch) : undefined;
  const seconds = Math.round(value * SECONDS_A_DAY);
  // A time of day or a duration, which must not pass for a number.
  if (!date) return textCell(timeText(seconds) || String(value));
  const time = showsTime ? seconds % SECONDS_A_DAY : 0;
  return { type: 'date', date, text: displayDate(date) + (time ? ` ${timeText(time)}` : '') };
}

/** `epoch` is how many days after 1900's the workbook's count of days starts. */
export function cellOf({ t, v: value, z: format }: CellObject, epoch: number): Cell | undefined {
  if (t === 'e') return { type: 'error', text: '#' };
  if (typeof value === 'boolean') return textCell(value ? 'TRUE' : 'FALSE');
  if (typeof value !== 'number') return textCell(String(value ?? ''));
  const pattern = String(format ?? '');
  if (SSF.is_date(pattern)) return dateCell(value, pattern, epoch);
  return { type: 'number', value, text: numberText(value, pattern) };
}
