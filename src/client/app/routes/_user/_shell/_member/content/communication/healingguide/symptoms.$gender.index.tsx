import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { SymptomsScreen } from '#client/features/communication/healing/symptoms-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/communication/healingguide/symptoms/$gender/',
)({
  validateSearch: openedSearch,
  component: SymptomsScreen,
});
