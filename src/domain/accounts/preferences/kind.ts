import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { defineKind } from '../../documents/kind.ts';
import { id } from '../../fields.ts';
import { digitStyles } from '../../locale.ts';

export const theme = v.picklist(['system', 'light', 'dark']);
export type Theme = v.InferOutput<typeof theme>;

export const digits = v.picklist(digitStyles);

export const wording = v.picklist(['feminine', 'masculine']);
export type Wording = v.InferOutput<typeof wording>;

/** Saturday, Sunday or Monday. */
export const weekStart = v.picklist([6, 0, 1]);

// A stored document may be older than a field, so those added later have no default.
const preferencesContent = v.object({
  theme: v.optional(theme, 'system'),
  /** Whether she has watched the calibration video to its end. */
  calibrated: v.optional(v.boolean()),
  /** Whether Hijri dates show beside Gregorian ones. */
  hijri: v.optional(v.boolean()),
  digits: v.optional(digits),
  /** Sunday, if she has not chosen. */
  weekStart: v.optional(weekStart),
  /** The plans that Today, reminders and the badge leave out. */
  hiddenPlans: v.optional(v.array(id)),
  /** The form of Arabic affirmations that have two. Masculine, if she has not chosen. */
  wording: v.optional(wording),
  /** Set once she has taken the starter goals, or skipped them. */
  started: v.optional(v.boolean()),
  /** Set once she has closed the offer of the path from values to a plan. */
  pathClosed: v.optional(v.boolean()),
  /** For a plan's or an action's id, the `createdAt` of the latest comment that she has read there. */
  commentsRead: v.optional(v.record(id, v.number())),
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
