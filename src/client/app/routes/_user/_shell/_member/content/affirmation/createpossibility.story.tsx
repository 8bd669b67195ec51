import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { StoriesScreen } from '#client/features/affirmation/stories/stories-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/affirmation/createpossibility/story',
)({
  validateSearch: openedSearch,
  component: StoriesScreen,
});
