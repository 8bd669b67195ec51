import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { defineKind } from '../../documents/kind.ts';
import { id } from '../../fields.ts';
import { digitStyles } from '../../locale.ts';

export const theme = v.picklist(['system', 'light', 'dark']);
export type Theme = v.InferOutput<typeof theme>;

export const digits = v.picklist(digitStyles);

// A stored document may be older than a field, so those added later have no default.
const preferencesContent = v.object({
  theme: v.optional(theme, 'system'),
  /** Whether she has watched the calibration video to its end. */
  calibrated: v.optional(v.boolean()),
  /** Whether Hijri dates show beside Gregorian ones. */
  hijri: v.optional(v.boolean()),
  digits: v.optional(digits),
  /** The plans that Today, reminders and the badge leave out. */
  hiddenPlans: v.optional(v.array(id)),
  /** Where Quick add last put an action. */
  lastGoalId: v.optional(id),
});
export type Preferences = v.InferOutput<typeof preferencesContent>;

export const preferences = defineKind<Preferences>({
  name: 'preferences',
  label: msg`Preferences`,
  path: '/preferences',
  content: preferencesContent,
  singleton: true,
  parts: {},
  fields: {},
  silentFields: Object.keys(preferencesContent.entries),
  title: () => '',
  link: () => '/settings',
  view: (doc) => ({ id: doc.id, ...doc.data }),
});
