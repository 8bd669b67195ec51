import { createFileRoute } from '@tanstack/react-router';
import { openedSearch } from '#client/data/use-opened.ts';
import { PlaylistsScreen } from '#client/features/listening/playlists/playlists-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/playlists')({
  validateSearch: openedSearch,
  component: PlaylistsScreen,
});
