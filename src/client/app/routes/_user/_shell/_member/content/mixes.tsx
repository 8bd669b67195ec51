import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { MixesScreen } from '#client/features/listening/mixes/mixes-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/mixes')({
  validateSearch: openedSearch,
  component: MixesScreen,
});
