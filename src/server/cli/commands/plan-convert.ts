import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { localDate } from '#domain/calendar-date.ts';
import { badCellText } from '#domain/plans/spreadsheets/bad-cell-text.ts';
import { sheetLimits } from '#domain/plans/spreadsheets/sheet.ts';
import { reasonOf, StartupError } from '../../startup-error.ts';
import { translators } from '../../translate.ts';
import { type Command, readArguments } from '../command.ts';
import { choicesIn, options, questions } from '../sheet-flags.ts';

/** Stops one byte past the limit, which is enough to refuse a file of any size. */
async function bytesOf(file: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(file, { end: sheetLimits.fileBytes }));
  } catch (error) {
    throw new StartupError(`Cannot read ${file}: ${reasonOf(error)}`);
  }
}

export const command: Command = {
  name: 'plan convert',
  synopsis:
    'FILE [--date-order day-first|month-first] [--decimal point|comma] [--sheet NAME] [--encoding NAME] [--headings ROW|none] [--column NAME=FIELD]… [--status WORD=done|open|skip]… [--empty-cells continue|apart] [--bare-rows goals|actions]',
  summary:
    'Print a spreadsheet, a list or another app’s export as a plan in JSON, read as the app would import it.',
  async run(args) {
    const { values, positionals } = readArguments(args, options, ['FILE']);
    const [file = ''] = positionals;
    const choices = choicesIn(values);
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    const device = { timeZone, today: localDate(Date.now()) };
    const { readPlan } = await import('#domain/plans/spreadsheets/read-plan.ts');
    const reading = await readPlan(await bytesOf(file), basename(file), choices, device);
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
