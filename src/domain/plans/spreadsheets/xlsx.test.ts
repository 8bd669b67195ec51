import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import * as XLSX from 'xlsx';
import { action, outline, read } from '#tests/support/sheets.ts';
import { writeXlsx } from './write-xlsx.ts';

const HEAD = ['Aspect', 'Goal', 'Action', 'Quantity', 'End Date'];

function workbook(sheets, properties = {}) {
  const book = { ...XLSX.utils.book_new(), ...properties };
  for (const [name, { rows, merges = [] }] of Object.entries(sheets)) {
    const sheet = {
      ...XLSX.utils.aoa_to_sheet(rows),
      '!merges': merges.map(XLSX.utils.decode_range),
    };
    XLSX.utils.book_append_sheet(book, sheet, name);
  }
  return XLSX.write(book, { type: 'buffer', bookSST: true });
}

function edited(bytes, path, change) {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) });
}

const SHEET = 'xl/worksheets/sheet1.xml';
const dateCell = (v) => ({ t: 'n', v, z: 'd-mmm' });

const awkward = fc.constantFrom(
  ...['=1+1', '+1', '@x', '007', '1/2', 'Total', 'Action', 'N/A', '-', 'TRUE', '#N/A', "'a"],
  ...['<b>&amp;', '_x0041_', '_x005F_x0041_', 'a\nb', 'a  b\tc', '😀', 'الصحة', '$&'],
);
const text = fc.oneof(
  awkward,
  fc
    .string({ unit: 'binary', minLength: 1 })
    .map((any) => any.replace(/[\0\r\p{Cf}]/gu, '').trim() || 'x'),
);
const date = fc
  .date({ min: new Date('1890-01-01'), max: new Date('2200-01-01'), noInvalidDate: true })
  .map((moment) => moment.toISOString().slice(0, 10));
const number = fc.double({ min: 0, max: 1e6, noNaN: true });
const few = (item) => fc.array(item, { maxLength: 3 });
const plainAction = fc.record({
  name: text,
  quantity: fc.option(number),
  weight: fc.option(number),
  executor: fc.option(text),
  startDate: fc.option(date),
  endDate: fc.option(date),
  complete: fc.boolean(),
  note: fc.option(text),
});
const positive = fc.double({ min: 0.001, max: 1e6, noNaN: true });
const repeat = fc.constantFrom(
  ...['FREQ=DAILY', 'FREQ=WEEKLY;BYDAY=MO,FR', 'RSCALE=ISLAMIC-UMALQURA;FREQ=DAILY;BYMONTH=9'],
  ...[
    { times: 3, per: 'week' },
    { times: 12, per: 'month' },
  ],
);
const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
const month = fc.stringMatching(/^[-ds]{0,27}[ds]$/);
/** A habit's fields, any of which may be absent. */
const habit = fc.record(
  {
    repeat,
    repeatFrom: date,
    unit: awkward,
    remindAt: fc.constantFrom('00:00', '07:05', '23:59'),
    earlier: some(fc.record({ from: fc.option(date), repeat: fc.option(repeat) })),
    postponed: some(fc.record({ from: date, to: date })),
    pauses: some(fc.record({ from: date, until: fc.constant(null) })),
    days: fc.record({ owner: fc.record({ '2027-01': month, '2027-02': month }) }),
    entries: some(fc.record({ date, amount: positive })),
  },
  { requiredKeys: [] },
);
const anyAction = fc
  .tuple(plainAction, habit, fc.option(date))
  .map(([plain, more, completedOn]) => {
    return { ...plain, ...more, ...(plain.complete && completedOn && { completedOn }) };
  });
const name = fc.oneof(text, fc.constantFrom('Twin', 'twin'));
const anyPlan = fc.record({
  name: text,
  aspects: few(fc.record({ name, goals: few(fc.record({ name, actions: few(anyAction) })) })),
});

test.each(['ar', 'en'])('any plan exported in %s comes back equal', async (locale) => {
  await fc.assert(
    fc.asyncProperty(anyPlan, text, async (plan, userName) => {
      expect((await read(writeXlsx({ plan, locale, userName }))).plan).toEqual(plan);
    }),
    { numRuns: 100, seed: 5 },
  );
});

const lived = action('Walk', {
  ...{ weight: 6, weightFactors: { everyday: true, importance: 3, timing: 2, repetition: 1 } },
  ...{ quantity: 2.5, unit: 'كم', remindAt: '07:05', startDate: '2027-01-01' },
  ...{ repeat: { times: 3, per: 'week' }, repeatFrom: '2027-03-01' },
  earlier: [
    { from: null, repeat: 'FREQ=WEEKLY;BYDAY=MO,FR' },
    { from: '2027-02-01', repeat: null },
  ],
  pauses: [
    { from: '2027-01-10', until: '2027-01-11' },
    { from: '2027-04-01', until: null },
  ],
  postponed: [{ from: '2027-01-08', to: '2027-01-07' }],
  days: {
    owner: { '2027-01': `${'-'.repeat(29)}dd`, '2027-02': 'dds-d' },
    other: { '2027-02': '-d' },
  },
  entries: [
    { date: '2027-02-03', amount: 1.25, by: 'other' },
    { date: '2027-02-02', amount: 3, isPast: true },
  ],
});
const ticked = action('Walk', { complete: true, completedOn: '2027-03-04' });
const livedPlan = {
  name: 'Log',
  aspects: [{ name: 'A', goals: [{ name: 'G', actions: [ticked, lived] }] }],
};

test.each(['ar', 'en'])(
  'schedules, units, tick dates, factors and the log come back equal in %s',
  async (locale) => {
    const { plan, notes } = await read(writeXlsx({ plan: livedPlan, locale, userName: 'Sara' }));
    expect([plan, notes]).toEqual([livedPlan, []]);
  },
);

test('a fault in a schedule or in the log is named, and a lost log is told of', async () => {
  const bytes = writeXlsx({ plan: livedPlan, locale: 'en', userName: 'Sara' });
  const typo = (from, to) =>
    read(edited(bytes, 'xl/sharedStrings.xml', (xml) => xml.replace(from, to)));
  expect(JSON.stringify(await typo('3/week', 'FREQ=DAILY;BYHOUR=9'))).toMatch(
    /column N .*out of place: BYHOUR=9/,
  );
  expect(JSON.stringify(await typo('>Skipped', '>Sick'))).toMatch(
    /Sheet “Log 2”, row 8, column C: “Sick”/,
  );
  const book = XLSX.read(bytes);
  const csv = XLSX.utils.sheet_to_csv(book.Sheets.Log).replace(/(\d\d)-(\d\d)-(2027)/g, '$3-$2-$1');
  expect(JSON.stringify(await read(strToU8(csv), 'plan.csv'))).toMatch(/without their history/);
});

test('an export has the user’s name, ten columns of width 20, and typed cells', () => {
  const details = { quantity: 2.5, weight: 6, executor: 'Omar', endDate: '2027-03-25' };
  const goals = [{ name: 'Run', actions: [action('=1+1', { ...details, note: 'Soon' })] }];
  const plan = { name: 'Year: 2027?', aspects: [{ name: 'Health', goals }] };
  const open = (locale) =>
    XLSX.read(writeXlsx({ plan, locale, userName: 'Sara' }), { cellStyles: true });
  const book = open('en');
  const sheet = book.Sheets['Year 2027'];
  expect(XLSX.utils.sheet_to_csv(sheet, { strip: true }).split('\n')).toEqual([
    'Year: 2027?',
    'Sara',
    '',
    'Aspect,Goal,Action,Quantity,Weight,Executor,Start Date,End Date,Status,Note',
    'Health,Run,=1+1,2.5,6,Omar,,25-03-2027,Not Completed,Soon',
  ]);
  expect([sheet.C5.t, sheet.C5.f, sheet.D5.v, sheet.H5.v]).toEqual(['s', undefined, 2.5, 46471]);
  expect(sheet['!cols'].map(({ width }) => width)).toEqual(Array(10).fill(20));
  expect([book, open('ar')].map(({ Workbook }) => Boolean(Workbook.Views?.[0].RTL))).toEqual([
    false,
    true,
  ]);
});

test('merged cells count for each of their rows, and a number may be a name', async () => {
  const rows = [HEAD, ['Health', 2027, 'Shoes', 1, dateCell(46471.75)], [null, null, 'Socks', '٢']];
  const { plan, actions } = await read(
    workbook({ S: { rows, merges: ['A2:A3', 'B2:B3', 'E2:E3'] } }),
  );
  expect(outline(plan)).toEqual(['Health > 2027: Shoes,Socks']);
  expect(actions).toMatchObject([
    { quantity: 1, endDate: '2027-03-25' },
    { quantity: 2, endDate: '2027-03-25' },
  ]);
});

test('a cell with a comment and a link gives its text', async () => {
  const cell = {
    t: 's',
    v: 'Shoes',
    c: [{ a: 'Sara', t: 'Why?' }],
    l: { Target: 'https://a.test' },
  };
  expect((await read(workbook({ S: { rows: [HEAD, ['A', 'G', cell]] } }))).actions).toEqual([
    action('Shoes'),
  ]);
});

test('a workbook that counts days from 1904 has the same dates', async () => {
  const rows = [HEAD, ['A', 'G', 'x', null, dateCell(45009)]];
  const bytes = workbook({ S: { rows } }, { Workbook: { WBProps: { date1904: true } } });
  expect((await read(bytes)).actions[0].endDate).toBe('2027-03-25');
});

test('the first sheet with actions is read, and another can be chosen', async () => {
  const table = (name) => ({ rows: [HEAD, ['A', 'G', name]] });
  const bytes = workbook({ Cover: { rows: [['Hello']] }, Now: table('x'), Next: table('y') });
  expect(await read(bytes)).toMatchObject({
    sheets: ['Now', 'Next', 'Cover'],
    actions: [{ name: 'x' }],
    notes: ['Sheets left out: Next · Cover'],
  });
  expect((await read(bytes, { sheet: 'Next' })).actions[0].name).toBe('y');
  expect((await read(bytes, { sheet: 'Last' })).errors[0]).toContain('no sheet “Last”');
});

test('a formula gives its result; one without, an error, or a date for a number is a bad cell', async () => {
  const quantities = (...cells) =>
    read(workbook({ S: { rows: [HEAD, ...cells.map((cell) => ['A', 'G', 'x', cell])] } }));
  expect((await quantities({ t: 'n', f: '1+1', v: 2 })).actions[0].quantity).toBe(2);
  const time = { t: 'n', v: 0.0625, z: 'h:mm' };
  expect(
    (await quantities({ t: 'n', f: '1+1' }, { t: 'e', v: 7 }, dateCell(46471), time)).errors,
  ).toEqual([
    'Row 2, column D (Quantity): The formula has an error, or was saved with no result.',
    'Row 3, column D (Quantity): The formula has an error, or was saved with no result.',
    'Row 4, column D (Quantity): “25-03-2027” must be a number, such as 12 or 2.5.',
    'Row 5, column D (Quantity): “1:30” must be a number, such as 12 or 2.5.',
  ]);
});

const small = workbook({ S: { rows: [HEAD, ['A', 'G', 'Shoes']] } });

test('an emoji that is written as a character reference survives', async () => {
  const bytes = edited(small, 'xl/sharedStrings.xml', (xml) => xml.replace('Shoes', '&#128095;'));
  expect((await read(bytes)).actions[0].name).toBe('👟');
});

test('a damaged workbook is refused, and so is an archive of something else', async () => {
  const flipped = Buffer.from(small);
  flipped.write('Shops', flipped.indexOf('Shoes'));
  const badString = edited(small, SHEET, (xml) => xml.replace('<v>7</v>', '<v>99</v>'));
  for (const bytes of [small.subarray(0, -200), flipped, badString]) {
    expect((await read(bytes)).errors).toEqual([expect.stringContaining('damaged or incomplete')]);
  }
  expect((await read(zipSync({ 'a.txt': strToU8('a') }))).errors[0]).toContain(
    'not an .xlsx or .csv',
  );
});

test('a workbook is not unpacked past 100 MB, nor past the size that it declares', async () => {
  const declaring = async (path, size) => {
    const bytes = Buffer.from(zipSync({ ...unzipSync(small), 'photo.png': randomBytes(200_000) }));
    const directoryEntry = bytes.lastIndexOf(path) - 46;
    bytes.writeUInt32LE(size, directoryEntry + 24);
    return (await read(bytes)).errors;
  };
  expect(await declaring('photo.png', 101 * 1024 * 1024)).toEqual([
    expect.stringContaining('unpack to is 100 MB'),
  ]);
  expect(await declaring(SHEET, 100)).toEqual([expect.stringContaining('damaged or incomplete')]);
});

const shownAs = (v, z) => ({ t: 'n', v, z });

test('goals shown as 1.1 and 1.10 stay apart, and a format does not change a value', async () => {
  const rows = [
    HEAD,
    ['A', shownAs(1.1, '0.0'), 'x', shownAs(1250.5, '#,##0'), shownAs(46471, '#,##0.00')],
    ['A', shownAs(1.1, '0.00'), 'y'],
    ['Total', null, null, shownAs(5, '0" km"')],
  ];
  const { plan, actions } = await read(workbook({ S: { rows } }));
  expect(outline(plan)).toEqual(['A > 1.1: x', 'A > 1.10: y']);
  expect(actions[0]).toMatchObject({ quantity: 1250.5, endDate: '2027-03-25' });
});

test.each([
  [7, '000', '007'],
  [1.1, '"Goal "0.00', 'Goal 1.10'],
  [1.14, '0.0', '1.14'],
  [-2, '0.0;[Red]0.0', '-2'],
  [0.125, '0.00%', '12.50%'],
  [0.125, '0%', '12.5%'],
  [46471.5, 'yyyy-mm-dd hh:mm', '25-03-2027 12:00'],
  [46471 + 34_215 / 86_400, 'd/m/yy h:mm:ss', '25-03-2027 9:30:15'],
  [46471.5, '[$-en-US]d mmm yyyy', '25-03-2027'],
  [100.5, '[h]:mm', '2412:00'],
])('%s in the format %s is the text %s', async (value, format, text) => {
  const rows = [HEAD, ['A', 'G', shownAs(value, format)]];
  expect((await read(workbook({ S: { rows } }))).actions[0].name).toBe(text);
});

/** Exports goals, each a name and its actions, and reads the file with a row put in at `at`. */
async function withRowAt(at, ...lists) {
  const goals = lists.map(([name, ...names]) => ({ name, actions: names.map((n) => action(n)) }));
  const plan = { name: 'P', aspects: [{ name: 'A', goals }] };
  const book = XLSX.read(writeXlsx({ plan, locale: 'en', userName: 'U' }));
  const rows = XLSX.utils.sheet_to_json(book.Sheets.P, { header: 1, blankrows: true });
  book.Sheets.P = XLSX.utils.aoa_to_sheet(rows.toSpliced(at - 1, 0, ['A', 'Read', 'new']));
  const { plan: again, notes } = await read(XLSX.write(book, { type: 'buffer' }));
  return [outline(again), notes];
}

test('namesakes are joined, with a note, once their rows have moved', async () => {
  const goals = [
    ['Read', 'a'],
    ['Run', 'x', 'y'],
    ['Read', 'b'],
  ];
  const note = [expect.stringContaining('rows have changed since the export')];
  expect(await withRowAt(6, ...goals)).toEqual([['A > Read: a,new,b', 'A > Run: x,y'], note]);
  expect(await withRowAt(5, ['Read', 'a'], ['Read', 'b'])).toEqual([['A > Read: new,a,b'], note]);
  expect(await withRowAt(9, ...goals)).toEqual([
    ['A > Read: a', 'A > Run: x,y', 'A > Read: b,new'],
    [],
  ]);
});
