import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { focusMinutes, focusTime } from './focus-log.ts';
import { focusLog } from './kind.ts';

export const logFocus = focusLog.command({
  route: 'POST /focus-log/time',
  input: focusTime,
  needs: 'owner',
  creates: 'part',
  describe: () => msg`Logged focus time`,
  apply: (log, time) => log.data.times.push(time),
});

export const setFocusMinutes = focusLog.command({
  route: 'PUT /focus-log/time/:timeId',
  input: v.object({ minutes: focusMinutes }),
  needs: 'owner',
  describe: () => msg`Logged focus time`,
  apply: (log, { timeId, minutes }) => log.edit(log.part('times', timeId), { minutes }),
});

export const removeFocusTime = focusLog.command({
  route: 'DELETE /focus-log/time/:timeId',
  input: v.object({}),
  needs: 'owner',
  describe: () => msg`Removed focus time`,
  apply: (log, { timeId }) => log.trash('times', timeId),
});
