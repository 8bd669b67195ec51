import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { type CalendarDate, displayDate } from '../../calendar-date.ts';
import { undrafted } from '../../documents/parts.ts';
import { id, requiredDate, was } from '../../fields.ts';
import { dayFields, weekFields } from './journal.ts';
import { journal } from './kind.ts';

interface Dated {
  id: string;
  date: CalendarDate;
}

const dated = { id, date: requiredDate, was };

/** The part with this id, or else this date, so that two offline devices write in one. Or else `blank`, added. */
function partFor<Part extends Dated>(parts: Part[], blank: Part): Part {
  const held = undrafted(parts);
  const byId = held.findIndex((part) => part.id === blank.id);
  const found = parts[byId < 0 ? held.findIndex((part) => part.date === blank.date) : byId];
  if (!found) parts.push(blank);
  return found ?? blank;
}

export const writeDay = journal.command({
  route: 'PUT /journal/day',
  input: v.object({ ...dated, ...v.partial(v.object(dayFields)).entries }),
  needs: 'owner',
  creates: 'missingPart',
  describe: (_, { date: day = '' }) => {
    const date = displayDate(day);
    return msg`Wrote in the journal for ${date}`;
  },
  apply: (editor, { id, date, was, ...fields }) =>
    editor.edit(partFor(editor.data.days, { id, date, text: null, mood: null }), fields, was),
});

export const writeWeek = journal.command({
  route: 'PUT /journal/week',
  input: v.object({ ...dated, ...v.partial(v.object(weekFields)).entries }),
  needs: 'owner',
  creates: 'missingPart',
  describe: (_, { date: day = '' }) => {
    const date = displayDate(day);
    return msg`Wrote the review of the week from ${date}`;
  },
  apply: (editor, { id, date, was, ...fields }) => {
    const answers = { wentWell: null, wasHard: null, willChange: null };
    const next = { firstPriority: null, secondPriority: null, thirdPriority: null };
    editor.edit(partFor(editor.data.weeks, { id, date, ...answers, ...next }), fields, was);
  },
});
