import { expect, test } from 'vitest';
import { action, outline, read } from '#tests/support/sheets.ts';

const HEAD = 'Aspect,Goal,Action\n';

test('a sheet as people keep it is read, with a note on what is left out', async () => {
  const { plan, notes } = await read(
    [
      'Our year, roughly;;;;;;',
      '',
      'No.;TASK;goal;Aspect / الجانب;Weight (points);due_date;Notes',
      '1;Buy shoes;Run;Health;2,5;25.03.2027;"Wide; ""soft""\r\nsize 39"',
      ';;;;;;',
      '2; 27" screen ;;;٦',
      '3;Nap;Sleep;;;;',
      'No.;TASK;goal;Aspect / الجانب;Weight (points);due_date;Notes',
      '4;Budget;Save;Money;;;',
      '5;Stretch;Run;Health;;;',
      ';Total;;;8,5;;',
    ].join('\r\n'),
  );
  expect(plan.name).toBe('Our year, roughly');
  expect(outline(plan)).toEqual([
    'Health > Run: Buy shoes,27" screen,Stretch',
    'Health > Sleep: Nap',
    'Money > Save: Budget',
  ]);
  expect(plan.aspects[0].goals[0].actions.slice(0, 2)).toEqual([
    action('Buy shoes', { weight: 2.5, endDate: '2027-03-25', note: 'Wide; "soft"\nsize 39' }),
    action('27" screen', { weight: 6 }),
  ]);
  expect(notes).toEqual([
    'Columns left out: No.',
    'Totals were left out. Row numbers: 11',
    'Repeated headings were left out. Row numbers: 8',
    'An empty aspect or goal was read as the one above it. Row numbers: 6 · 7',
  ]);
});

test('aspects and goals may have rows of their own, and a plain list is a plan too', async () => {
  const { plan, notes } = await read(`${HEAD}Health\n,Run\n,,Shoes\n,Sleep\nMoney`);
  expect(outline(plan)).toEqual(['Health > Run: Shoes', 'Health > Sleep: ', 'Money']);
  expect(notes).toContain('Some aspects or goals have no actions. Row numbers: 5 · 6');
  expect(outline((await read('Tasks\nShoes\nSocks')).plan)).toEqual(['Year > Year: Shoes,Socks']);
});

test('another spelling of a name continues its aspect or goal', async () => {
  const { plan, notes } = await read(`${HEAD}Café,أهداف,a\nCAFE\u0301.,اهداف,b\nC,C++,c\nC,C#,d`);
  expect(outline(plan)).toEqual(['Café > أهداف: a,b', 'C > C++: c', 'C > C#: d']);
  expect(notes).toEqual([expect.stringContaining('spelling were joined. Row numbers: 3')]);
});

test.each([
  ['a separator line', 'sep=;\nAspect;Goal;Action\nA;G;x'],
  ['a comment', `# Saved on Monday\n${HEAD}A,G,x`],
])('%s is neither a title nor a row', async (_, content) => {
  expect(outline((await read(content)).plan)).toEqual(['A > G: x']);
  expect((await read(content)).plan.name).toBe('Year');
});

const arabic = 'الجانب\tالهدف\tالاجراء\nصحة\tجري\tمشي';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(arabic)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${arabic}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${arabic}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${arabic}`).swap16()],
  ['UTF-16LE', utf16(arabic)],
  ['UTF-16BE', utf16(arabic).swap16()],
  [
    'Windows-1256',
    Buffer.from('c7e1ccc7e4c809c7e1e5cfdd09c7e1c7ccd1c7c10ad5cdc909ccd1ed09e3d4ed', 'hex'),
  ],
])('Arabic is read from %s', async (_, bytes) => {
  expect(outline((await read(bytes)).plan)).toEqual(['صحة > جري: مشي']);
});

test('an action that ends before it starts is kept, and pointed out', async () => {
  expect(await read('Aspect,Goal,Action,Start,End\nA,G,x,2027-03-02,2027-03-01')).toMatchObject({
    actions: [{ startDate: '2027-03-02', endDate: '2027-03-01' }],
    notes: ['Some actions end before they start. Row numbers: 2'],
  });
});

test.each([
  ['Espa\xf1a,K\xf6ln,\x80 5', 'Windows-1252', 'España,Köln,€ 5', 'España > Köln: € 5'],
  ['\xd5\xcd\xc9,\xcc\xd1\xed,x', 'Windows-1256', 'صحة,جري,x', 'صحة > جري: x'],
])(
  'where the encoding is unclear, she is asked by example: %#',
  async (row, encoding, example, line) => {
    const bytes = Buffer.from(HEAD + row, 'latin1');
    expect(await read(bytes)).toMatchObject({
      outcome: 'question',
      doubts: { encoding: { readings: { [encoding]: example } } },
    });
    const { plan, notes } = await read(bytes, { encoding });
    expect(outline(plan)).toEqual([line]);
    expect(notes[0]).toContain(`read as ${encoding}`);
  },
);

test('a stray NUL is dropped', async () => {
  expect(outline((await read(`${HEAD}A,G,x\0y`)).plan)).toEqual(['A > G: xy']);
});

test('the encoding that was taken is named, and she can change it', async () => {
  const bytes = Buffer.from(`${HEAD}A,G,Café`);
  expect((await read(bytes)).doubts.encoding.way).toBe('UTF-8');
  expect((await read(bytes, { encoding: 'Windows-1252' })).actions[0].name).toBe('CafÃ©');
});

test('every bad cell is named by row and column, and no plan comes with them', async () => {
  const { plan, errors } = await read(
    [
      'Aspect,Goal,Action,Weight,Start Date',
      ',Run,Shoes,,',
      '',
      'Health,Run,"Two\nlines",heavy,30/02/2027',
      'Money,,Budget,,',
      ',Save,,4,',
      ',,Transfer,2,5,2027-01-01',
      `,,${'x'.repeat(501)},,`,
    ].join('\n'),
  );
  expect(plan).toBeUndefined();
  expect(errors).toEqual([
    'Row 4, column D (Weight): “heavy” must be a number, such as 12 or 2.5.',
    'Row 4, column E (Start Date): “30/02/2027” is not a date. Write the day, month and year, such as 25-03-2027.',
    'Row 6, column C (Action): The cell is empty, but the row has details of an action.',
    'Row 7, column F: The row has more cells than there are headings. Put quotation marks around a cell that holds “,”.',
    `Row 8, column C (Action): “${'x'.repeat(39)}…” is too long. The most characters allowed is 500.`,
  ]);
});

test.each([
  ['nothing', '', 'The file is empty.'],
  ['empty rows', ',,\n\n,,', 'The file is empty.'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not an .xlsx or .csv'],
  ['a web page', '<!doctype html><p>Aspect,Goal,Action', 'not an .xlsx or .csv'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls file'],
  ['an open quotation', `${HEAD}\nA,G,"x\nA,G,y`, 'Row 3 has a quotation mark'],
  ['a swallowed row', `${HEAD}A,G,5"\nA,G,"x\nA,G,"y"`, 'Row 3 has a quotation mark'],
  ['half a letter', Buffer.from(`${HEAD}صحة,جري,مشي`).subarray(0, -1), 'cannot be read as UTF-8'],
  ['over 10 MB', Buffer.alloc(10 * 1024 * 1024 + 1, 'a'), 'imported is 10 MB'],
])('a file of %s is refused with the reason', async (_, content, reason) => {
  expect((await read(content)).errors).toEqual([expect.stringContaining(reason)]);
});

test('20,000 actions are read, and one more is refused', async () => {
  const full = HEAD + 'A,G,x\n'.repeat(20_000);
  expect((await read(full)).actions).toHaveLength(20_000);
  expect((await read(`${full}A,G,x`)).errors).toEqual([
    'The most actions a plan can hold is 20000.',
  ]);
});

test.each([
  ['first', 'Run,2,5,3,\nWalk,1,4,\nSwim,1,4,x\n', 2],
  ['last', 'Walk,1,4,\nRun,2,5,3,\n,,,\n', 3],
  ['alone', 'Run,2,5,3,', 2],
  ['among short rows', 'Walk\nSwim\nRun,2,5,3,', 4],
  ['among rows that end in a separator', 'Walk,1,4,,\nSwim,1,4,x,\nRow,1,4,,\nRun,2,5,3,,', 5],
])('a shifted row whose last cell is empty is refused: %s', async (_, rows, row) => {
  expect((await read(`Action,Quantity,Weight,Note\n${rows}`)).errors).toEqual([
    expect.stringContaining(`Row ${row}, column E: The row has more cells`),
  ]);
});

test('every row may end in a separator that the headings lack', async () => {
  expect((await read('Action,Quantity\nRun,2,\nWalk,1,\n')).actions).toEqual([
    action('Run', { quantity: 2 }),
    action('Walk', { quantity: 1 }),
  ]);
});

test('only the same headings, in any order, are left out as a repeat', async () => {
  const { actions, notes } = await read('Task,Status\nActivity,Done\nSTATUS,task\nNo,Run');
  expect(actions).toEqual([action('Activity', { complete: true }), action('Run')]);
  expect(notes.slice(2)).toEqual([
    'Repeated headings were left out. Row numbers: 3',
    'Some rows look like headings, but were read as actions. Row numbers: 2',
  ]);
});
