import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { ArchiveScreen } from '#client/features/communication/therapy/archive-screen.tsx';

export const Route = createFileRoute(
  '/_user/_shell/_member/content/communication/healingguide/archiveSessions',
)({
  validateSearch: openedSearch,
  component: ArchiveScreen,
});
