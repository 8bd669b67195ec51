import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { badCellText } from '#domain/plans/spreadsheets/bad-cell-text.ts';
import type { Doubts } from '#domain/plans/spreadsheets/conventions.ts';
import { dateOrders } from '#domain/plans/spreadsheets/dates.ts';
import { decimalMarks } from '#domain/plans/spreadsheets/numbers.ts';
import { columnLetter, encodings, excerpt, sheetLimits } from '#domain/plans/spreadsheets/sheet.ts';
import { reasonOf, StartupError } from '../../startup-error.ts';
import { translators } from '../../translate.ts';
import { type Command, readArguments } from '../command.ts';

const flags = { dateOrder: '--date-order', decimalMark: '--decimal' };

function choice<T extends string>(
  flag: string,
  allowed: readonly T[],
  value: unknown,
): T | undefined {
  const found = allowed.find((option) => option.toLowerCase() === String(value).toLowerCase());
  if (value === undefined || found) return found;
  throw new StartupError(`${flag} must be ${allowed.join(' or ')}.`);
}

/** Stops one byte past the limit, which is enough to refuse a file of any size. */
async function bytesOf(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: sheetLimits.fileBytes }));
  } catch (error) {
    throw new StartupError(`Cannot read ${file}: ${reasonOf(error)}`);
  }
}

function questions(doubts: Doubts): string[] {
  if (doubts.encoding && !doubts.encoding.way) {
    const answers = Object.entries(doubts.encoding.readings ?? {}).map(
      ([way, text]) => `--encoding ${way} for “${text}”`,
    );
    return [`The file’s encoding is unclear. Pass ${answers.join(', or ')}.`];
  }
  return (['dateOrder', 'decimalMark'] as const).flatMap((name) => {
    const doubt = doubts[name];
    if (!doubt || doubt.way) return [];
    const answers = Object.entries(doubt.readings).map(
      ([way, value]) => `${flags[name]} ${way} for ${value}`,
    );
    const place = `Row ${doubt.row}, column ${columnLetter(doubt.index)}`;
    return [`${place}: “${excerpt(doubt.text)}” is ambiguous. Pass ${answers.join(', or ')}.`];
  });
}

export const command: Command = {
  name: 'plan convert',
  synopsis:
    'FILE [--date-order day-first|month-first] [--decimal point|comma] [--sheet NAME] [--encoding NAME]',
  summary: 'Print a .xlsx or .csv file as a plan in JSON, read as the app would import it.',
  async run(args) {
    const text = { type: 'string' } as const;
    const options = { 'date-order': text, decimal: text, sheet: text, encoding: text };
    const { values, positionals } = readArguments(args, options, ['FILE']);
    const [file = ''] = positionals;
    const choices = {
      dateOrder: choice(flags.dateOrder, dateOrders, values['date-order']),
      decimalMark: choice(flags.decimalMark, decimalMarks, values.decimal),
      sheet: values.sheet,
      encoding: choice('--encoding', encodings, values.encoding),
    };
    const { readPlan } = await import('#domain/plans/spreadsheets/read-plan.ts');
    const reading = await readPlan(await bytesOf(file), basename(file), choices);
    const { en } = translators;
    const refusal = (lines: string[]): StartupError =>
      new StartupError(lines.map((line) => `${file}: ${line}`).join('\nmasar: '));

    switch (reading.outcome) {
      case 'refused':
        throw refusal(reading.reasons.map((reason) => en._(reason)));
      case 'question':
        throw refusal(questions(reading.doubts));
      case 'bad-cells': {
        const lines = reading.badCells.map((cell) => badCellText(cell, en));
        const more = reading.count - lines.length;
        throw refusal(more > 0 ? [...lines, `Bad cells not listed: ${more}`] : lines);
      }
      case 'plan':
        for (const note of reading.notes) console.error(`masar: note: ${en._(note)}`);
        console.log(JSON.stringify(reading.plan, null, 2));
    }
  },
};
