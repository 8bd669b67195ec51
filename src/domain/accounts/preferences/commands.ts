import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { id } from '../../fields.ts';
import { limits } from '../../limits.ts';
import { digits, preferences, theme, weekStart, wording } from './kind.ts';

export const setPreferences = preferences.command({
  route: 'PUT /preferences',
  input: v.partial(
    v.object({
      theme,
      calibrated: v.boolean(),
      hijri: v.boolean(),
      digits,
      weekStart,
      wording,
      started: v.boolean(),
      pathClosed: v.boolean(),
    }),
  ),
  needs: 'owner',
  describe: () => msg`Changed your preferences`,
  // Choices from a list hold no typed words, so the later one simply stands.
  apply: (editor, changes) => editor.edit(editor.data, changes),
});

/** It names one plan and not the list, so two devices that hide different plans both win. */
export const hidePlan = preferences.command({
  route: 'PUT /preferences/hidden-plans',
  input: v.object({ planId: id, hidden: v.boolean() }),
  needs: 'owner',
  describe: (_, { hidden }) =>
    hidden ? msg`Hid a plan from Today` : msg`Brought a plan back to Today`,
  apply: ({ data }, { planId, hidden }) => {
    const ids = data.hiddenPlans ?? [];
    if (ids.includes(planId) === hidden) return;
    // Ids outlive their plans, so the oldest give way once there are more than an account can hold.
    data.hiddenPlans = hidden
      ? [...ids, planId].slice(-limits.documents)
      : ids.filter((other) => other !== planId);
  },
});

/** A mark only moves forward, so a device that was offline makes nothing unread again. */
export const readComments = preferences.command({
  route: 'PUT /preferences/comments-read',
  input: v.object({ about: id, upTo: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
  needs: 'owner',
  describe: () => msg`Read comments`,
  apply: ({ data }, { about, upTo }) => {
    const marks = data.commentsRead ?? {};
    if (upTo <= (marks[about] ?? 0)) return;
    const latest = Object.entries({ ...marks, [about]: upTo }).sort(([, a], [, b]) => b - a);
    data.commentsRead = Object.fromEntries(latest.slice(0, limits.documents));
  },
});
