import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { AppError } from '../../app-error.ts';
import { dateIn } from '../../calendar-date.ts';
import { westernDigits } from '../../digits.ts';
import { id, was } from '../../fields.ts';
import { caseOf } from './cases.ts';
import { sessions } from './kind.ts';
import { sessionClient, sessionContent, sessionName, sessionNote } from './session.ts';

/** The specification sends month/day/year. */
function isoDate(date: unknown): unknown {
  const parts = /^(\d{1,2})\/(\d{1,2})\/(\d{4})$/.exec(
    typeof date === 'string' ? westernDigits(date) : '',
  );
  if (!parts) return dateIn(date);
  const [, month = '', day = '', year] = parts;
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

export const createSession = sessions.command({
  route: 'POST /session',
  input: v.object({ id, ...sessionContent.entries }),
  needs: 'owner',
  creates: 'document',
  expand: (body) => ({ ...body, date: isoDate(body.date) }),
  guard: ({ caseId }, { catalogue }) => {
    if (!caseOf(catalogue, caseId))
      throw new AppError(404, 'noSuchCase', msg`The catalogue has no case with the id ${caseId}.`);
  },
  describe: (_, { name }) => msg`Saved a session with “${name}”`,
  apply: (session, { id: _, ...content }) => Object.assign(session.data, content),
});

export const editSession = sessions.command({
  route: 'PUT /session/:sessionId',
  input: v.partial(
    v.object({ name: sessionName, note: sessionNote, clientId: sessionClient, was }),
  ),
  needs: 'update',
  describe: ({ title }) => msg`Edited the session with “${title}”`,
  apply: (session, { sessionId: _, was, ...fields }) => session.edit(session.data, fields, was),
});

export const deleteSession = sessions.command({
  route: 'DELETE /session/:sessionId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted the session with “${title}”`,
  apply: (session) => session.trashDocument(),
});
