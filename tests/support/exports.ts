// Invented lists in other apps' layouts, each with what it should become. A `day` is written as its
// sheet spells dates, so that a test can spell them otherwise.

const day = (date) => ({ date });
const [A, B, C] = ['Mend the fence', 'Plant the mint', 'ترتيب المطبخ'];
const table = (headings, ...rows) => {
  const names = headings.split(',');
  return [names, ...rows.map((row) => names.map((name) => row[name] ?? ''))];
};

export const exports = {
  Todoist: {
    rows: table(
      'TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,TIMEZONE,DURATION,DURATION_UNIT,DEADLINE,DEADLINE_LANG',
      { TYPE: 'meta', CONTENT: 'view_style=list' },
      { TYPE: 'task', CONTENT: 'Call Huda', INDENT: 1, DATE: 'every 3 hours' },
      { TYPE: 'section', CONTENT: 'Garden' },
      {
        TYPE: 'task',
        CONTENT: A,
        DESCRIPTION: 'Nails, wire',
        INDENT: 1,
        RESPONSIBLE: 'Omar (42)',
        DATE: day('2027-03-04'),
      },
      { TYPE: 'note', CONTENT: 'North side' },
      { TYPE: 'task', CONTENT: B, INDENT: 1, DATE: 'every! mon, fri at 7am' },
      { TYPE: 'task', CONTENT: C, INDENT: 2, DATE: day('2027-04-02'), DEADLINE: day('2027-04-14') },
    ),
    lines: [
      'Year > Year > Call Huda: "every 3 hours"',
      `Year > Garden > ${A}: to 2027-03-04, by Omar, "Nails, wire|North side"`,
      `Year > Garden > ${B}: FREQ=WEEKLY;BYDAY=MO,FR, at 07:00`,
      `Year > Garden > ${C}: from 2027-04-02, to 2027-04-14`,
    ],
  },
  TickTick: {
    rows: [
      ['Date: 2027-02-01+0000'],
      ['Version: 7.1'],
      ['Status: \n0 Normal\n1 Completed\n2 Archived'],
      ...table(
        'Folder Name,List Name,Title,Kind,Content,Is Check list,Start Date,Due Date,Repeat,Priority,Status,Created Time,Completed Time,Timezone,Is All Day,Is Floating,taskId',
        {
          'Folder Name': 'Home',
          'List Name': 'Garden',
          Title: A,
          Content: 'Nails',
          'Is Check list': 'N',
          'Start Date': '2027-03-03T15:00:00+0000',
          'Due Date': '2027-03-03T15:00:00+0000',
          Status: 0,
          'Created Time': '2027-01-02T08:00:00+0000',
          Timezone: 'Asia/Tokyo',
          'Is All Day': 'true',
        },
        {
          'Folder Name': 'Home',
          'List Name': 'Garden',
          Title: B,
          Status: 2,
          'Completed Time': '2027-01-20T22:00:00+0000',
        },
        {
          'List Name': 'Inbox',
          Title: C,
          'Due Date': '2027-01-07T21:00:00+0000',
          Repeat: 'RRULE:FREQ=WEEKLY;INTERVAL=1;BYDAY=FR;TT_SKIP=HOLIDAY',
          Status: 0,
        },
        { 'List Name': 'Inbox', Title: 'Dropped', Status: -1 },
      ),
    ],
    lines: [
      `Home > Garden > ${A}: to 2027-03-04, "Nails"`,
      `Home > Garden > ${B}: done 2027-01-21`,
      `Year > Inbox > ${C}: from 2027-01-08, FREQ=WEEKLY;INTERVAL=1;BYDAY=FR`,
    ],
  },
  'Microsoft Planner': {
    rows: [
      ['Plan name', 'Spring'],
      ['Date of export', day('2027-02-01')],
      ...table(
        'Task ID,Task Name,Bucket Name,Progress,Priority,Assigned To,Created Date,Start Date,Due Date,Is Recurring,Late,Completed Date,Completed By,Description,Completed Checklist Items,Checklist Items',
        {
          'Task Name': A,
          'Bucket Name': 'Garden',
          Progress: 'Not started',
          'Assigned To': 'Omar',
          'Created Date': day('2027-01-15'),
          'Due Date': day('2027-03-04'),
          Late: 'false',
          Description: 'Nails',
          'Completed Checklist Items': '0/2',
          'Checklist Items': 'Buy;Hammer',
        },
        {
          'Task Name': B,
          'Bucket Name': 'Garden',
          Progress: 'Completed',
          Late: 'false',
          'Completed Date': day('2027-02-03'),
        },
        { 'Task Name': C, 'Bucket Name': 'House', Progress: 'In progress', Late: 'true' },
      ),
    ],
    lines: [
      `Spring > Garden > ${A}: to 2027-03-04, by Omar, "Nails|Buy;Hammer"`,
      `Spring > Garden > ${B}: done 2027-02-03`,
      `Spring > House > ${C}: `,
    ],
  },
  'Microsoft To Do': {
    rows: table(
      'Subject,Start Date,Due Date,Reminder On/Off,Reminder Date,Reminder Time,Date Completed,% Complete,Total Work,Categories,Notes,Priority,Private,Status',
      {
        Subject: A,
        'Due Date': day('2027-03-04'),
        'Reminder On/Off': 'True',
        'Reminder Date': day('2027-03-01'),
        'Reminder Time': '9:00:00 AM',
        '% Complete': '0.500',
        Categories: 'Garden',
        Private: 'False',
        Status: 'Waiting on someone else',
      },
      {
        Subject: C,
        'Date Completed': day('2027-01-20'),
        '% Complete': '1.000',
        Status: 'Completed',
      },
    ),
    lines: [`Year > Garden > ${A}: to 2027-03-04`, `Year > Year > ${C}: done 2027-01-20`],
  },
  Asana: {
    rows: table(
      'Task ID,Created At,Completed At,Last Modified,Name,Section/Column,Assignee,Start Date,Due Date,Notes,Projects,Parent task',
      {
        'Created At': day('2027-01-02'),
        Name: A,
        'Section/Column': 'Garden',
        Assignee: 'Omar',
        'Due Date': day('2027-03-04'),
        Projects: 'Home',
      },
      { 'Completed At': day('2027-01-20'), Name: B, 'Section/Column': 'Pots', Projects: 'Home' },
      { Name: C, 'Parent task': A },
    ),
    lines: [
      `Home > Garden > ${A}: to 2027-03-04, by Omar`,
      `Home > Garden > ${C}: `,
      `Home > Pots > ${B}: done 2027-01-20`,
    ],
  },
  Trello: {
    rows: table(
      'Card ID,Card Name,Card Description,Members,Due Date,Vote Count,Last Activity Date,List Name,Board Name,Archived,Start Date,Due Complete',
      ...[
        {
          'Card Name': A,
          Members: 'omar',
          'Due Date': '2027-03-03T22:00:00.000Z',
          'List Name': 'To Do',
        },
        { 'Card Name': B, 'List Name': 'To Do', 'Due Complete': 'true' },
        { 'Card Name': 'Dropped', 'List Name': 'To Do', Archived: 'true' },
        { 'Card Name': C, 'List Name': 'Done', Archived: 'true' },
      ].map((card) => ({
        'Board Name': 'Home',
        'Last Activity Date': '2027-01-02T08:00:00.000Z',
        'Due Complete': 'false',
        Archived: 'false',
        ...card,
      })),
    ),
    lines: [
      `Home > To Do > ${A}: to 2027-03-04, by omar`,
      `Home > To Do > ${B}: done`,
      `Home > Done > ${C}: done`,
    ],
  },
  ClickUp: {
    rows: table(
      'Task ID,Task Name,Task Content,Status,Date Created,Due Date,Due Date Text,Assignees,List Name,Folder Name,Space Name,Checklists,Comments',
      {
        'Task Name': A,
        'Task Content': 'Nails\\nWire',
        Status: 'to do',
        'Date Created': 1798876800000,
        'Due Date': Date.parse('2027-03-03T22:00Z'),
        'Due Date Text': '3/4/2027, 1:00 AM GMT+3',
        Assignees: '[Omar, Huda]',
        'List Name': 'Garden',
        'Folder Name': 'Home',
        Checklists: '{"Tools":["Saw"]}',
        Comments: '[{"text":"Soon","by":"a@example.test"}]',
      },
      {
        'Task Name': C,
        'Task Content': 'null',
        Status: 'complete',
        'Due Date': 'null',
        Assignees: '[]',
        'List Name': 'Loose',
        'Folder Name': 'hidden',
        Checklists: '{}',
        Comments: '[]',
      },
    ),
    lines: [
      `Home > Garden > ${A}: to 2027-03-04, by Omar, Huda, "Nails|Wire|Saw|Soon"`,
      `Year > Loose > ${C}: done`,
    ],
  },
  Notion: {
    rows: table(
      'Name,Status,Date,Project,Created time,Done',
      {
        Name: A,
        Status: 'Not started',
        Date: 'March 2, 2027 -> March 4, 2027',
        Project: 'Home (https://www.notion.so/Home-1a2b?pvs=21)',
        'Created time': 'January 2, 2027 9:00 AM',
        Done: 'No',
      },
      {
        Name: C,
        Status: 'In progress',
        Date: 'April 14, 2027 11:30 PM (GMT-8)',
        Project: 'Home (https://www.notion.so/Home-1a2b?pvs=21)',
        Done: 'Yes',
      },
    ),
    lines: [
      `Home > Home > ${A}: from 2027-03-02, to 2027-03-04`,
      `Home > Home > ${C}: to 2027-04-14, done`,
    ],
  },
  'a Gantt chart': {
    rows: [
      ['Spring'],
      ...table(
        'TASK,ASSIGNED TO,PROGRESS,START,END',
        { TASK: 'Outside' },
        { TASK: A, PROGRESS: '50%', START: day('2027-03-02'), END: day('2027-03-04') },
        { TASK: 'Inside' },
        { TASK: C, PROGRESS: '100%', END: day('2027-01-20') },
      ),
    ],
    lines: [
      `Spring > Outside > ${A}: from 2027-03-02, to 2027-03-04`,
      `Spring > Inside > ${C}: to 2027-01-20, done`,
    ],
  },
  'a sheet of goals': {
    rows: table(
      'Category,Goal,Target Date,Status,% Complete',
      {
        Category: 'Home',
        Goal: A,
        'Target Date': day('2027-03-04'),
        Status: 'On Track',
        '% Complete': 1,
      },
      { Category: 'Home', Goal: C, 'Target Date': day('2027-01-20'), '% Complete': 100 },
    ),
    lines: [`Home > ${A} > ${A}: to 2027-03-04`, `Home > ${C} > ${C}: to 2027-01-20, done`],
  },
  'a to-do list in Arabic': {
    rows: table(
      'م,المهمة,التاريخ,التكرار,الحالة',
      { م: 1, المهمة: C, التاريخ: day('2027-03-14'), الحالة: 'محقق' },
      { م: 2, المهمة: 'المشي', التكرار: 'يومي' },
    ),
    lines: [`Year > Year > ${C}: to 2027-03-14, done`, 'Year > Year > المشي: FREQ=DAILY'],
  },
};

export function asCsv(rows, separator = ',', spell = (date) => date) {
  const field = (cell) => {
    const text = cell.date ? spell(cell.date) : String(cell);
    return /["\n]/.test(text) || text.includes(separator)
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  };
  return rows.map((row) => row.map(field).join(separator)).join('\r\n');
}

/** A plan as one line for each action, with all that it has. */
export function linesOf({ aspects }) {
  const facts = (one) => [
    one.startDate && `from ${one.startDate}`,
    one.endDate && `to ${one.endDate}`,
    one.complete && `done ${one.completedOn ?? ''}`.trim(),
    one.repeat?.per ? `${one.repeat.times}/${one.repeat.per}` : one.repeat,
    one.remindAt && `at ${one.remindAt}`,
    one.quantity && `${one.quantity} ${one.unit}`,
    one.executor && `by ${one.executor}`,
    one.note && `"${one.note.replaceAll('\n', '|')}"`,
  ];
  return aspects.flatMap((aspect) =>
    aspect.goals.flatMap((goal) =>
      goal.actions.map(
        (one) =>
          `${aspect.name} > ${goal.name} > ${one.name}: ${facts(one).filter(Boolean).join(', ')}`,
      ),
    ),
  );
}
