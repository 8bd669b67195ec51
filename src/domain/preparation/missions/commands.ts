import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { addDays, utcDate } from '../../calendar-date.ts';
import { type Holder, isHolder } from '../../documents/envelope.ts';
import { id, was } from '../../fields.ts';
import { missions } from './kind.ts';
import { DAYS_AHEAD, ENTRIES, missionContent, missionFields } from './mission.ts';

/** The specification keeps the last five. An entry that is not in the top three need not say so. */
function lastFive(list: unknown): unknown {
  if (!Array.isArray(list)) return list;
  return list
    .slice(-ENTRIES)
    .map((entry: unknown) => (isHolder(entry) ? { topThree: false, ...entry } : entry));
}

function expand(body: Holder): Holder {
  return { ...body, skills: lastFive(body.skills), goals: lastFive(body.goals) };
}

export const createMission = missions.command({
  route: 'POST /mission',
  input: v.object({ id, ...missionContent.entries, dueDate: v.optional(missionFields.dueDate) }),
  needs: 'owner',
  creates: 'document',
  expand,
  describe: (_, { name }) => msg`Created mission “${name}”`,
  apply: ({ data, actor }, { id: _, dueDate, ...mission }) =>
    Object.assign(data, mission, { dueDate: dueDate ?? addDays(utcDate(actor.now), DAYS_AHEAD) }),
});

export const editMission = missions.command({
  route: 'PUT /mission/:missionId',
  input: v.partial(v.object({ ...missionFields, was })),
  needs: 'update',
  expand,
  describe: ({ title }) => msg`Edited mission “${title}”`,
  apply: (mission, { missionId: _, was, ...fields }) => mission.edit(mission.data, fields, was),
});

export const deleteMission = missions.command({
  route: 'DELETE /mission/:missionId',
  input: v.object({}),
  needs: 'owner',
  describe: ({ title }) => msg`Deleted mission “${title}”`,
  apply: (mission) => mission.trashDocument(),
});
