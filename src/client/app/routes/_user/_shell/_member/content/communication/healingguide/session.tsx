import { createFileRoute } from '@tanstack/react-router';
import { openedClientSearch } from '#client/data/use-opened.ts';
import { SessionScreen } from '#client/features/communication/therapy/session-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/communication/healingguide/session',
)({
  validateSearch: openedClientSearch,
  component: SessionScreen,
});
