import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { CommentsScreen } from '#client/features/clients/comments-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/comments')({
  validateSearch: openedSearch,
  component: CommentsScreen,
});
