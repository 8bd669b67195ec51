import { expect, test } from 'vitest';
import { linesOf } from '#tests/support/exports.ts';
import { action, outline, read } from '#tests/support/sheets.ts';
import { samePlanIn } from './same-plan.ts';

const asked = ({ doubts }) =>
  doubts.table.columns.flatMap(({ heading, doubt }) => (doubt ? `${heading}: ${doubt}` : []));

test('a list with no headings is read whole, without its markers', async () => {
  const { actions, notes } = await read('- [ ] Buy milk, eggs\n- [x] Call Huda\n2. Sweep');
  expect(actions).toEqual([
    action('Buy milk, eggs'),
    action('Call Huda', { complete: true }),
    action('Sweep'),
  ]);
  expect(notes[0]).toContain('no headings');
});

test('headings that are not known are asked about, and her answers are followed', async () => {
  const sheet = 'Quoi;Quand;Fait;Pièce\nBalayer;25/03/2027;x;Salon\nRanger;26/03/2027;;Cave';
  const first = await read(sheet);
  expect([first.outcome, asked(first)]).toEqual(['question', ['Quand: dates', 'Fait: completion']]);
  const columns = [
    ['A', 'action'],
    ['quand', 'endDate'],
    ['Fait', 'status'],
    ['D', 'goal'],
  ];
  expect(linesOf((await read(sheet, { columns, statuses: [['X', 'done']] })).plan)).toEqual([
    'Year > Salon > Balayer: to 2027-03-25, done',
    'Year > Cave > Ranger: to 2027-03-26',
  ]);
  expect((await read(sheet, { columns: [['Qui', 'executor']] })).errors).toEqual([
    'The sheet has no column “Qui”.',
  ]);
});

test('one known heading marks the row of headings, though it is a status word too', async () => {
  const { actions } = await read('Job,Done\nSweep,yes', { columns: [['Job', 'action']] });
  expect(actions).toEqual([action('Sweep', { complete: true })]);
});

test('a first row that holds a date is an action, and she can say which row has the headings', async () => {
  const columns = [
    ['A', 'action'],
    ['B', 'endDate'],
  ];
  const sheet = 'Sweep,2027-03-25\nRake,2027-03-26';
  expect((await read(sheet, { columns })).actions).toHaveLength(2);
  expect((await read(sheet, { columns, headerRow: 1 })).actions).toHaveLength(1);
  expect((await read('Task\nSweep', { headerRow: 0 })).actions).toHaveLength(2);
});

test.each([
  ['Task,Review on\nx,2027-03-25', 'Review on: dates'],
  ['Task,Due,Deadline\nx,2027-03-25,2027-03-26', 'Deadline: dates'],
  ['Task,Launch date\nx,Q3', 'Launch date: dates'],
  ['Task,Signed\nx,✓', 'Signed: completion'],
  ['Task,Share\nx,40%', 'Share: completion'],
  ['المهمة,تاريخ الإنجاز\nج,2027-05-20', 'تاريخ الإنجاز: dates'],
  ['Goal,Job,Priority\nG,Sweep,High', 'Job: actions'],
  ['Goal,Action,action\nG,a,b', 'action: twin'],
])('%j is not read without a question', async (sheet, question) => {
  const reading = await read(sheet);
  expect([reading.outcome, asked(reading)]).toEqual(['question', [question]]);
});

test('a column that she chooses takes its field from the one that had it', async () => {
  const sheet = 'Task,Label,Notes,Room\na,b,c,d';
  const { actions } = await read(sheet, {
    columns: [
      ['B', 'action'],
      ['D', 'note'],
    ],
  });
  expect(actions).toEqual([action('b', { note: 'c\nd' })]);
});

test('each unknown status is asked about once, and a row that is left out still names its goal', async () => {
  const sheet = 'Goal,Task,Status\nG,a,Cancelled\n,b,cancelled\n,c,ملغي\n,d,Achieved\n,e,At Risk';
  expect(await read(sheet)).toMatchObject({
    outcome: 'question',
    doubts: { statuses: [{ word: 'Cancelled', row: 2, count: 2 }, { word: 'ملغي' }] },
  });
  const statuses = [
    ['Cancelled', 'skip'],
    ['ملغى', 'open'],
  ];
  expect(linesOf((await read(sheet, { statuses })).plan)).toEqual([
    'Year > G > c: ',
    'Year > G > d: done',
    'Year > G > e: ',
  ]);
});

test('a date of completion ticks an action only where there is no status', async () => {
  expect((await read('Task,Done\nx,2027-01-20\ny,')).actions).toEqual([
    action('x', { complete: true, completedOn: '2027-01-20' }),
    action('y'),
  ]);
  const { actions, notes } = await read('Task,Status,Completed On\nx,Open,2027-05-20');
  expect([actions, notes.at(-1)]).toEqual([[action('x')], expect.stringContaining('left out')]);
});

test('an empty goal continues the one above, which is said and can be changed', async () => {
  const sheet = 'Task,Area,Goal\na,Home,Yard\nb,,';
  const { plan, notes } = await read(sheet);
  expect([outline(plan), notes]).toEqual([
    ['Home > Yard: a,b'],
    [expect.stringContaining('one above it. Row numbers: 3')],
  ]);
  expect(outline((await read(sheet, { emptyCells: 'apart' })).plan)).toEqual([
    'Home > Yard: a',
    'Year > Year: b',
  ]);
  // A first row with none shows that an empty cell means none.
  expect(outline((await read('Task,Goal\na,\nb,Yard\nc,')).plan)).toEqual([
    'Year > Year: a,c',
    'Year > Yard: b',
  ]);
});

test('a Gantt chart’s phases can be actions after all', async () => {
  const sheet = 'Task,Progress,Start,End\nPlan\nDig,0.5,,2027-03-25';
  expect(outline((await read(sheet)).plan)).toEqual(['Year > Plan: Dig']);
  expect(outline((await read(sheet, { bareRows: 'actions' })).plan)).toEqual([
    'Year > Year: Plan,Dig',
  ]);
});

test.each([
  ['2027-03-24T21:00:00+0000', 'Asia/Riyadh', 'America/New_York', '2027-03-25'],
  ['2027-03-24T21:00:00Z', '', 'Asia/Riyadh', '2027-03-25'],
  ['2027-03-24T21:00:00Z', '', 'America/New_York', '2027-03-24'],
  ['3/24/2027 9:00 PM UTC', '', 'Asia/Riyadh', '2027-03-25'],
  ['2027-03-24T23:00:00-08:00', '', 'Asia/Riyadh', '2027-03-24'],
  ['2027-03-24 23:00', 'Asia/Tokyo', 'Asia/Riyadh', '2027-03-24'],
])('%s in the zone “%s”, on a device in %s, is %s', async (time, zone, device, date) => {
  const { actions } = await read(`Task,Due,Timezone\nx,${time},${zone}`, {}, device);
  expect(actions[0].endDate).toBe(date);
});

test.each([
  ['Daily', 'FREQ=DAILY'],
  ['every workday', 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR'],
  ['every 2 weeks starting 5 March', 'from 2027-03-05, FREQ=WEEKLY;INTERVAL=2'],
  ['ev sat 18:30', 'FREQ=WEEKLY;BYDAY=SA, at 18:30'],
  ['every 3rd friday', 'FREQ=MONTHLY;BYDAY=3FR'],
  ['every 15th', 'FREQ=MONTHLY;BYMONTHDAY=15'],
  ['every 25 Mar', 'from 2027-03-25, FREQ=YEARLY'],
  ['3 times a week', '3/week'],
  ['كل جمعة', 'FREQ=WEEKLY;BYDAY=FR'],
  ['Never', ''],
  ['every month on Friday', '"every month on Friday"'],
  ['every day until 5 May', '"every day until 5 May"'],
])('the repeat “%s” is read as %s', async (text, facts) => {
  const { plan } = await read(`Task,Repeat\nx,${text}`);
  expect(linesOf(plan)).toEqual([`Year > Year > x: ${facts}`]);
});

test('a zone that is not known is a bad cell', async () => {
  expect((await read('Task,Due,Timezone\nx,2027-03-24T21:00Z,Home')).errors).toEqual([
    expect.stringContaining('“Home” is not a time zone'),
  ]);
});

test('a plan that she already has is known, even after she has added to it', async () => {
  const planOf = async (names) => (await read(`Task\n${names.split('').join('\n')}`)).plan;
  const held = [{ data: await planOf('pqr') }, { data: await planOf('ABCDEfg') }];
  expect(samePlanIn(held, await planOf('abcde'))).toBe(held[1]);
  expect(samePlanIn(held, await planOf('abcvw'))).toBeUndefined();
});
