import { msg } from '@lingui/core/macro';
import { displayDate } from '../../calendar-date.ts';
import { defineKind } from '../../documents/kind.ts';
import { type FocusLog, focusLogContent, type FocusTime } from './focus-log.ts';

export const focusLog = defineKind<FocusLog, { times: FocusTime }>({
  name: 'focusLog',
  label: msg`Focus time`,
  path: '/focus-log',
  content: focusLogContent,
  singleton: true,
  parts: { times: { label: msg`Focus time`, param: 'timeId' } },
  fields: { name: msg`Action` },
  silentFields: ['date', 'minutes', 'actionId'],
  // Search finds the action itself.
  unsearched: ['times'],
  title: () => '',
  partName: ({ name, date }) => (typeof name === 'string' ? name : displayDate(String(date))),
  link: () => '/focus',
  view: (doc) => ({ id: doc.id, ...doc.data }),
});
