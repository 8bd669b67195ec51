import { choosableColumns } from '#domain/plans/spreadsheets/columns.ts';
import {
  bareRowWays,
  type Choices,
  type Doubts,
  emptyCellWays,
  lacksActions,
  type Table,
} from '#domain/plans/spreadsheets/conventions.ts';
import { dateOrders } from '#domain/plans/spreadsheets/dates.ts';
import { columnLetter, encodings, excerpt } from '#domain/plans/spreadsheets/sheet.ts';
import { meanings } from '#domain/plans/spreadsheets/statuses.ts';
import { decimalMarks } from '#domain/text/numbers.ts';
import { StartupError } from '../startup-error.ts';

// The answers that the app's preview takes, as the flags of `plan convert`.

const text = { type: 'string' } as const;
const texts = { type: 'string', multiple: true } as const;

export const options = {
  'date-order': text,
  decimal: text,
  sheet: text,
  encoding: text,
  headings: text,
  column: texts,
  status: texts,
  'empty-cells': text,
  'bare-rows': text,
};

type Values = {
  [Name in keyof typeof options]?: Name extends 'column' | 'status' ? string[] : string;
};

const fields = [...choosableColumns, 'none'] as const;

function required<T extends string>(flag: string, allowed: readonly T[], value: string): T {
  const key = (name: string): string => name.toLowerCase().replace(/[- ]/g, '');
  const found = allowed.find((option) => key(option) === key(value));
  if (found) return found;
  throw new StartupError(`${flag} must be ${allowed.join(' or ')}.`);
}

function choice<T extends string>(
  flag: string,
  allowed: readonly T[],
  value: string | undefined,
): T | undefined {
  return value === undefined ? undefined : required(flag, allowed, value);
}

function pairs<T extends string>(
  flag: string,
  allowed: readonly T[],
  given: string[] = [],
): [string, T][] {
  return given.map((pair) => {
    const [, name = '', value = ''] = /^(.+)=(.*)$/s.exec(pair) ?? [];
    return [name, required(`What follows “=” in ${flag}`, allowed, value)];
  });
}

function headerRow(value: string | undefined): number | undefined {
  if (value === undefined || /^\d+$/.test(value)) return value ? Number(value) : undefined;
  if (value === 'none') return 0;
  throw new StartupError('--headings must be a row’s number or none.');
}

export function choicesIn(values: Values): Choices {
  return {
    dateOrder: choice('--date-order', dateOrders, values['date-order']),
    decimalMark: choice('--decimal', decimalMarks, values.decimal),
    sheet: values.sheet,
    encoding: choice('--encoding', encodings, values.encoding),
    headerRow: headerRow(values.headings),
    columns: pairs('--column', fields, values.column),
    statuses: pairs('--status', meanings, values.status),
    emptyCells: choice('--empty-cells', emptyCellWays, values['empty-cells']),
    bareRows: choice('--bare-rows', bareRowWays, values['bare-rows']),
  };
}

const aboutColumn = {
  dates: ['looks like dates', 'startDate, endDate, completedOn or none'],
  completion: ['looks like completion', 'status, progress or none'],
  actions: ['may hold the actions', 'action, note or none'],
  twin: ['has the same heading as another', 'none or any field'],
};

function columnQuestions(table: Table): string[] {
  const named = table.columns.map((use) => {
    const letter = columnLetter(use.index);
    return { ...use, letter, name: `${letter} (${use.heading || use.example})` };
  });
  const open = named.flatMap(({ doubt, letter, name }) => {
    if (!doubt) return [];
    const [reason, answers] = aboutColumn[doubt];
    return `Column ${name} ${reason}. Pass --column ${letter}=FIELD, where FIELD is ${answers}.`;
  });
  if (!lacksActions(table)) return open;
  const names = named.map(({ name }) => name).join(', ');
  const taken = table.headerRow ? `Row ${table.headerRow} is` : 'No row is';
  return [
    `Which column holds the actions? Pass --column LETTER=action for one of ${names}. ${taken} taken as the headings: --headings changes that.`,
    ...open,
  ];
}

/** Each question that is still open, with the flag that answers it. */
export function questions(doubts: Doubts): string[] {
  if (doubts.encoding && !doubts.encoding.way) {
    const answers = Object.entries(doubts.encoding.readings ?? {}).map(
      ([way, text]) => `--encoding ${way} for “${text}”`,
    );
    return [`The file’s encoding is unclear. Pass ${answers.join(', or ')}.`];
  }
  const statuses = (doubts.statuses ?? [])
    .filter(({ way }) => !way)
    .map(
      ({ row, word, text }) =>
        `Row ${row}: what does the status “${word}” mean? Pass --status ${JSON.stringify(`${text}=done`)}, =open, or =skip to leave its rows out.`,
    );
  const flags = { dateOrder: '--date-order', decimalMark: '--decimal' };
  const values = (['dateOrder', 'decimalMark'] as const).flatMap((name) => {
    const doubt = doubts[name];
    if (!doubt || doubt.way) return [];
    const answers = Object.entries(doubt.readings).map(
      ([way, value]) => `${flags[name]} ${way} for ${value}`,
    );
    const place = `Row ${doubt.row}, column ${columnLetter(doubt.index)}`;
    return [`${place}: “${excerpt(doubt.text)}” is ambiguous. Pass ${answers.join(', or ')}.`];
  });
  return [...(doubts.table ? columnQuestions(doubts.table) : []), ...statuses, ...values];
}
