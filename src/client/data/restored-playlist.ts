import type { Replica } from '#client/offline/replica.ts';
import { renamePlaylist } from '#domain/listening/playlists/commands.ts';
import { freeName } from '#domain/listening/playlists/guards.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import { ofKind } from './use-documents.ts';

/** The server numbers a restored playlist whose name is taken. This does the same with no network. */
export function numberRestoredPlaylist(replica: Replica, playlistId: string): void {
  const all = ofKind(replica.state.get().documents, playlists);
  const former = all.find(({ id }) => id === playlistId)?.data.name;
  if (former === undefined) return;
  const others = all.filter(({ id, deletedAt }) => id !== playlistId && deletedAt === null);
  replica.run(renamePlaylist, {
    playlistId,
    name: freeName(former, others),
    was: { name: former },
  });
}
