import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { openedSearch } from '#client/data/use-opened.ts';
import { MagicScreen } from '#client/features/affirmation/magic-goals/magic-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/affirmation/createpossibility/magic',
)({
  validateSearch: v.object({
    ...openedSearch.entries,
    answer: v.fallback(v.optional(v.string()), undefined),
    box: v.fallback(v.optional(v.boolean()), undefined),
  }),
  component: MagicScreen,
});
