import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { openedSearch } from '#client/data/use-opened.ts';
import { FocusScreen } from '#client/features/preparation/posters/focus-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/preparation/focus/')({
  validateSearch: v.object({
    ...openedSearch.entries,
    tab: v.fallback(v.optional(v.literal('films')), undefined),
  }),
  component: FocusScreen,
});
