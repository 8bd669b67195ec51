import { createFileRoute } from '@tanstack/react-router';
import * as v from 'valibot';
import { PlaylistsScreen } from '#client/features/playlists/playlists-screen.tsx';

export const Route = createFileRoute('/_user/_shell/_member/content/playlists')({
  validateSearch: v.object({ open: v.fallback(v.optional(v.string()), undefined) }),
  component: PlaylistsScreen,
});
