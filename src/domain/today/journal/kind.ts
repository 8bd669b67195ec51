import { msg } from '@lingui/core/macro';
import { displayDate } from '../../calendar-date.ts';
import { defineKind } from '../../documents/kind.ts';
import { type Journal, journalContent, type JournalDay, type JournalWeek } from './journal.ts';

export const journalFields = {
  text: msg`A line about the day`,
  wentWell: msg`What went well?`,
  wasHard: msg`What was hard?`,
  willChange: msg`What will I do differently?`,
  firstPriority: msg`First priority`,
  secondPriority: msg`Second priority`,
  thirdPriority: msg`Third priority`,
};

/** Her days and weekly reviews. It has no `sharedAs`, so nobody else can ever read it. */
export const journal = defineKind<Journal, { days: JournalDay; weeks: JournalWeek }>({
  name: 'journal',
  label: msg`Journal`,
  path: '/journal',
  content: journalContent,
  singleton: true,
  parts: {
    days: { label: msg`Journal`, param: 'dayId' },
    weeks: { label: msg`Weekly review`, param: 'weekId' },
  },
  fields: journalFields,
  silentFields: ['date', 'mood'],
  title: () => '',
  partName: ({ date }) => displayDate(String(date)),
  link: () => '/journal',
  opensAtParts: true,
  view: (doc) => ({ id: doc.id, ...doc.data }),
});
