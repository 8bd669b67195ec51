import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { asCsv, exports, linesOf } from '#tests/support/exports.ts';
import { read } from '#tests/support/sheets.ts';

const long = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const spellings = [
  [(date) => date],
  [(date) => date.replace(/(\d+)-(\d+)-(\d+)/, '$3/$2/$1'), 'day-first'],
  [(date) => date.replace(/20(\d+)-0?(\d+)-0?(\d+)/, '$2/$3/$1'), 'month-first'],
  [(date) => date.replace(/(\d+)-(\d+)-(\d+)/, '$3.$2.$1'), 'day-first'],
  [(date) => long.format(Date.parse(date))],
];
const encoders = {
  'UTF-8': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'Windows-1256': createSinglebyteEncoder('windows-1256'),
};

function workbookOf(rows, cellOf) {
  const cells = rows.map((row) => row.map((cell) => (cell.date ? cellOf(cell.date) : cell)));
  return XLSX.write(XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(cells)), { type: 'buffer' });
}

test.for(Object.entries(exports))('%s is read with no question', async ([, { rows, lines }]) => {
  const dateCell = (date) => ({ t: 'n', v: Date.parse(date) / 86_400_000 + 25_569, z: 'm/d/yy' });
  const zipped = zipSync({ 'Export/List.csv': strToU8(asCsv(rows)) });
  for (const file of [asCsv(rows), workbookOf(rows, dateCell), zipped]) {
    const { plan, ...rest } = await read(file);
    expect(plan ? linesOf(plan) : rest).toEqual(lines);
  }
});

test.for(Object.entries(exports))(
  '%s, saved in other encodings, separators and spellings of dates, is read the same or asks',
  async ([, { rows, lines }]) => {
    for (const [encoding, encode] of Object.entries(encoders)) {
      for (const separator of [',', ';', '\t']) {
        for (const [spell, dateOrder] of spellings) {
          const bytes = encode(asCsv(rows, separator, spell));
          let reading = await read(bytes);
          const choices = reading.doubts.encoding.way ? {} : { encoding };
          if (choices.encoding) reading = await read(bytes, choices);
          if (reading.outcome === 'question')
            reading = await read(bytes, { ...choices, dateOrder });
          expect(reading.plan ? linesOf(reading.plan) : reading).toEqual(lines);
        }
      }
    }
  },
);

test('Planner writes the month first, which is taken on trust only in its own workbook', async () => {
  const rows = [
    ['Task Name', 'Assigned To', 'Due Date', 'Late'],
    ['x', '', '03/04/2027', 'false'],
  ];
  expect((await read(workbookOf(rows))).actions[0].endDate).toBe('2027-03-04');
  expect((await read(asCsv(rows))).outcome).toBe('question');
});

test('what a layout leaves out is told of, and she can keep it', async () => {
  const file = asCsv(exports.Trello.rows);
  expect(await read(file)).toMatchObject({
    notes: expect.arrayContaining([expect.stringContaining('their status. Row numbers: 4')]),
    doubts: { statuses: [{ word: 'Archived', way: 'skip' }] },
  });
  const { actions } = await read(file, { statuses: [['archived', 'open']] });
  expect(actions[2]).toMatchObject({ name: 'Dropped', complete: false });
});

const HABITS = `Position,Name,Type,Question,Description,FrequencyNumerator,FrequencyDenominator,Color,Unit,Target Type,Target Value,Archived?
001,"Walk, briskly",YES_NO,Did you walk?,,3,7,#FF8F00,,,,false
002,قراءة,NUMERICAL,,,1,1,#00897B,pages,AT_LEAST,20.0,false
003,Coffee,NUMERICAL,,,1,1,#00897B,cups,AT_MOST,2.0,true`;
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test('Loop’s ZIP gives habits with their days, amounts and notes', async () => {
  const { plan, actions, sheets } = await read(
    zipOf({
      'Habits.csv': HABITS,
      'Scores.csv': 'Date,Walk, briskly,قراءة,Coffee,\n2026-12-04,0.1,0.1,0.1,',
      '001 Walk briskly/Checkmarks.csv':
        'Date,Value,Notes\n2026-12-05,NO,\n2026-12-04,YES_MANUAL,In the rain\n2026-12-03,YES_AUTO,\n2026-12-02,SKIP,\n2026-12-01,YES_MANUAL,',
      '002/Checkmarks.csv': 'Date,Value,Notes\n2026-12-02,12500,\n2026-12-01,UNKNOWN,',
      '003 Coffee/Checkmarks.csv': 'Date,Value,Notes\n2026-11-02,1000,',
    }),
  );
  expect([sheets, linesOf(plan)]).toEqual([
    ['Habits.csv'],
    [
      'Year > Year > Walk, briskly: from 2026-12-01, 3/week, "Did you walk?|2026-12-04: In the rain"',
      'Year > Year > قراءة: from 2026-12-02, FREQ=DAILY, 20 pages',
      'Year > Year > Coffee: from 2026-11-02, to 2026-11-02, FREQ=DAILY, "≤ 2 cups / 1"',
    ],
  ]);
  expect(actions[0].days).toEqual({ owner: { '2026-12': 'ds-d' } });
  expect(actions[1].entries).toEqual([{ date: '2026-12-02', amount: 12.5 }]);
});

test('an older Loop’s numbers are read too, a bad day is named, and a lost history is told of', async () => {
  const habits =
    'Position,Name,Question,Description,NumRepetitions,Interval,Color\n001,Nap,,,1,3,#FF8F00';
  const withDays = (name, text) => read(zipOf({ 'Habits.csv': habits, [name]: text }));
  for (const reading of [
    await withDays('Checkmarks.csv', 'Date,Nap,\n2026-12-03,1,\n2026-12-02,2,\n2026-12-01,-1,'),
    await withDays('001 Nap/Checkmarks.csv', '2026-12-02,2\n2026-12-01,0'),
  ]) {
    expect(reading.actions).toMatchObject([
      { repeat: 'FREQ=DAILY;INTERVAL=3', days: { owner: { '2026-12': '-d' } } },
    ]);
  }
  expect((await withDays('001 Nap/Checkmarks.csv', 'Date,Value\n2026-12-02,MAYBE')).errors).toEqual(
    [expect.stringContaining('Sheet “001 Nap/Checkmarks.csv”, row 2, column B: “MAYBE”')],
  );
  expect((await read(habits)).notes).toContainEqual(expect.stringContaining('the whole ZIP'));
});
