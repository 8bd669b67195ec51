/* eslint-disable lingui/no-unlocalized-strings -- the same marks in both languages */
import type { Activity } from '#client/data/activities.ts';

/** The indicator that each active tool lights, and the screen that shows it. */
export const toolScreens = {
  intention: { indicator: 'is', href: '/content/affirmation/sendingintention' },
  flashing: { indicator: 'Su', href: '/content/affirmation/subliminal?idx=2' },
  area: { indicator: 'PE', href: '/content/affirmation/clearandprotect/area' },
} satisfies Record<string, Activity>;
