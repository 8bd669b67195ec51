import { expect, test } from 'vitest';
import { read } from '#tests/support/sheets.ts';

/** Reads a sheet with these cells in one column. */
const column = (heading, cells, choices?) =>
  read(
    `Aspect;Goal;Action;${heading}\n${cells.map((cell) => `A;G;x;${cell}`).join('\n')}`,
    choices,
  );
const dates = async (...args) =>
  (await column('End Date', ...args)).actions.map(({ endDate }) => endDate);
const numbers = async (...args) =>
  (await column('Quantity', ...args)).actions.map(({ quantity }) => quantity);

test.each([
  '2027-03-25',
  '2027/3/25',
  '25-03-2027',
  '25.3.2027',
  '3/25/2027',
  '25/03/27',
  '20270325',
  '46471',
  '٢٥/٠٣/٢٠٢٧',
  '\u200f۲۰۲۷/۰۳/۲۵ م',
  '25 Mar 2027',
  '25-MAR-27',
  '25 Mar 27',
  'Mar 25, 27',
  'Mar-25-27',
  '25/3 2027',
  'Thursday, March 25th, 2027',
  '25 مارس 2027',
  'الخميس، ٢٥ آذار ٢٠٢٧',
  '2027-03-25T23:30:00-08:00',
  '3/25/2027 6:00 PM',
])('%s is 25 March 2027', async (text) => {
  expect(await dates([text])).toEqual(['2027-03-25']);
});

test.each(['31/02/2027', '25/3', 'March 2027', '2027', '5', 'soon', '1448/09/17', '1/2/202'])(
  '%s is refused as a date',
  async (text) => {
    expect((await column('End Date', [text])).errors).toEqual([
      expect.stringContaining(`Row 2, column D (End Date): “${text}”`),
    ]);
  },
);

test('day and month are asked about only when no date in the sheet settles them', async () => {
  expect(await column('End Date', ['05/05/2027', '03/04/2027'])).toMatchObject({
    outcome: 'question',
    doubts: {
      dateOrder: { row: 3, readings: { 'day-first': '2027-04-03', 'month-first': '2027-03-04' } },
    },
  });
  expect(await dates(['03/04/2027'], { dateOrder: 'day-first' })).toEqual(['2027-04-03']);
  expect(await dates(['03/04/2027'], { dateOrder: 'month-first' })).toEqual(['2027-03-04']);
  expect(await dates(['03/04/2027', '13/04/2027'])).toEqual(['2027-04-03', '2027-04-13']);
  expect(await dates(['03/04/2027', '04/13/2027'])).toEqual(['2027-03-04', '2027-04-13']);
  expect(await dates(['05/05/2027'])).toEqual(['2027-05-05']);
});

test('a date that contradicts the order of the others is a bad cell', async () => {
  expect((await column('End Date', ['13/04/2027', '04/15/2027', '14/04/2027'])).errors).toEqual([
    'Row 3, column D (End Date): “04/15/2027” has the month first, but this sheet is read with the day first.',
  ]);
  expect((await column('End Date', ['13/04/2027'], { dateOrder: 'month-first' })).outcome).toBe(
    'bad-cells',
  );
});

test('a century that had to be supplied is pointed out', async () => {
  expect((await column('End Date', ['25/03/27'])).notes).toEqual([
    'Dates such as “25/03/27” were read as 25-03-2027.',
  ]);
});

test.each([
  ['2,5', 2.5],
  ['٢٫٥', 2.5],
  ['۲.۵', 2.5],
  ['0,125', 0.125],
  ['١٬٢٥٠', 1250],
  ['1\u202f250,5', 1250.5],
  ["1'250", 1250],
  ['1.250,75', 1250.75],
  ['1,250,000', 1_250_000],
  ['1.5E+3', 1500],
  ['0', 0],
  ['-', null],
  ['N/A', null],
])('%s is the number %s', async (text, number) => {
  expect(await numbers([text])).toEqual([number]);
});

test.each([
  'many',
  '3 kg',
  '1,2,3',
  '12 5',
  '-1',
  '1e13',
  '50%',
  '0x10',
  '#N/A',
  '.',
  '10³',
  '1₂',
  '①',
])('%s is refused as a quantity', async (text) => {
  expect((await column('Quantity', [text])).errors).toEqual([
    expect.stringContaining(`Row 2, column D (Quantity): “${text}” must be`),
  ]);
});

test('1,250 and 1.250 are asked about unless the sheet shows its decimal mark', async () => {
  for (const cells of [['1,250'], ['1.250'], ['1,250', '2,5', '2.5']]) {
    expect((await column('Quantity', cells)).outcome).toBe('question');
  }
  expect(await numbers(['1,250'], { decimalMark: 'point' })).toEqual([1250]);
  expect(await numbers(['1,250'], { decimalMark: 'comma' })).toEqual([1.25]);
  expect(await numbers(['1.250', '2,5'])).toEqual([1250, 2.5]);
  expect(await numbers(['1.250', '2.5'])).toEqual([1.25, 2.5]);
  expect((await read('Action,Quantity\nx,1.250')).actions[0].quantity).toBe(1.25);
});

test('a status is read in either language, and an unknown one is asked about', async () => {
  const complete = async (cells) =>
    (await column('Status', cells)).actions.map(({ complete }) => complete);
  const done = ['COMPLETED', 'done', 'TRUE', '1', '100%', '✔️', 'مُكتمل', 'تم'];
  const open = ['not-completed', 'In progress', 'FALSE', '0', '40%', '', 'غير مكتمل', 'لم يتم'];
  expect(await complete(done)).toEqual(done.map(() => true));
  expect(await complete(open)).toEqual(open.map(() => false));
  expect((await column('Status', ['x', 'almost', '2', 'done?'])).doubts.statuses).toHaveLength(4);
});

test.each([
  ...['10-12 March', '١-١٥ مارس', '10–12 Mar', '10, 12 March', 'March 10-12', 'March 10/12'],
  ...['10 March - 12', 'March 10th, 12th', '10-12 March 2027', '10-12/03', '3/10-12'],
  ...['10-12/2027', '2² March 2027'],
])('%s is not one day, so it is a bad cell', async (text) => {
  expect((await column('End Date', [text])).errors).toEqual([
    expect.stringContaining('is not a date'),
  ]);
});

test.each(['☐ Done', '❌ Completed', '[ ] done', 'تم ✗', '🚫 Done', '✅ Not done'])(
  'the mark and the word of %s disagree, so it is asked about',
  async (text) => {
    expect(await column('Status', [text])).toMatchObject({
      outcome: 'question',
      doubts: { statuses: [{ text }] },
    });
  },
);

test('a mark may agree with its word', async () => {
  const { actions } = await column('Status', [
    '✔️ Done',
    '🟢 تم',
    'Done!',
    '☐ To do',
    '⏳ Pending',
  ]);
  expect(actions.map(({ complete }) => complete)).toEqual([true, true, true, false, false]);
});
