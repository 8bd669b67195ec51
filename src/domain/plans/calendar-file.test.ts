import fc from 'fast-check';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { translators } from '#server/translate.ts';
import { calendarFile } from './calendar-file.ts';

const blank = { startDate: null, endDate: null, executor: null, complete: false, note: null };

function fileOf(...actions) {
  const goal = { name: 'Run', actions: actions.map((one, at) => ({ ...blank, id: at, ...one })) };
  const plan = { name: 'عامي', aspects: [{ name: 'Health', goals: [goal] }] };
  return calendarFile(plan, Date.parse('2027-03-10T12:00:00Z'), translators.en);
}

function eventsIn(file) {
  const events = new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent');
  return events.map((component) => {
    const { uid, summary, description, startDate, endDate } = new ICAL.Event(component);
    return [uid, summary, description, String(startDate), String(endDate)];
  });
}

test('each dated action is an all-day event that a calendar library reads back', () => {
  const file = fileOf(
    { name: 'سباق; 5 كم, صباحًا', startDate: '2027-02-27', endDate: '2027-02-28', note: 'a\r\nb' },
    { name: 'No date' },
    { name: 'Shoes\\socks', endDate: '2027-12-31', executor: 'Huda', complete: true },
    { name: 'Backwards', startDate: '2027-05-03', endDate: '2027-05-01' },
  );
  expect(eventsIn(file)).toEqual([
    ['0', 'سباق; 5 كم, صباحًا', 'Health / Run\na\nb', '2027-02-27', '2027-03-01'],
    ['2', 'Shoes\\socks', 'Health / Run\nExecutor: Huda\nCompleted', '2027-12-31', '2028-01-01'],
    ['3', 'Backwards', 'Health / Run', '2027-05-01', '2027-05-04'],
  ]);
});

test('any text stays text, in lines of at most 75 bytes', () => {
  const pieces = fc.constantFrom(...'ا😀a;,:" \\\n', '\\n', '\nEND:VEVENT\n');
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 200, size: 'max' }), (text) => {
      const name = `<${text}>`;
      const file = fileOf({ name, endDate: '2027-01-01' });
      expect(eventsIn(file).map(([, summary]) => summary)).toEqual([name]);
      expect(file.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    }),
    { seed: 1 },
  );
});

function datesOf(habit) {
  const [component] = new ICAL.Component(
    ICAL.parse(fileOf({ name: 'H', startDate: '2027-03-01', ...habit })),
  ).getAllSubcomponents('vevent');
  const days = new ICAL.Event(component).iterator();
  return Array.from({ length: 4 }, () => days.next()?.toString().slice(5))
    .filter(Boolean)
    .join(' ');
}

test.for([
  [{ repeat: 'FREQ=WEEKLY;BYDAY=FR', endDate: '2027-03-19' }, '03-05 03-12 03-19'],
  [{ repeat: 'FREQ=DAILY;INTERVAL=3;COUNT=4', repeatFrom: '2027-03-05' }, '03-07 03-10'],
  [{ repeat: 'FREQ=MONTHLY;BYMONTHDAY=-1' }, '03-31 04-30 05-31 06-30'],
  [{ repeat: 'FREQ=DAILY', pauses: [{ from: '2027-03-03', until: null }] }, '03-01 03-02'],
  [{ repeat: { times: 3, per: 'week' } }, '03-01 03-08 03-15 03-22'],
  [
    { repeat: 'RSCALE=ISLAMIC-UMALQURA;FREQ=MONTHLY;BYMONTHDAY=13,14,15' },
    '03-21 03-22 03-23 04-20',
  ],
])('a calendar library finds the days of the habit %j', ([habit, dates]) => {
  expect(datesOf(habit)).toBe(dates);
});
