import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { ProblemsScreen } from '#client/features/affirmation/problems/problems-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/affirmation/createpossibility/problem',
)({
  validateSearch: openedSearch,
  component: ProblemsScreen,
});
