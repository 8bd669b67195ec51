import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { showToast } from '#client/ui/toast.tsx';
import type { Doc } from '#domain/documents/envelope.ts';
import { playlists } from '#domain/playlists/kind.ts';
import { connectMediaSession } from './media-session.ts';
import { Player } from './player.ts';
import { playlistQueue } from './playlist-queue.ts';

const notices = {
  skipped: msg`Skipped tracks that are not downloaded.`,
  notDownloaded: msg`Not downloaded yet. Connect to play or download it.`,
  failed: msg`A track could not be played.`,
};

const players = new WeakMap<Workspace, Player>();

/** A playing playlist follows its edits, from any device, and stops if it is deleted. */
function followPlaylists(player: Player, { replica, catalogue }: Workspace): void {
  let followed: Doc | undefined;
  replica.state.subscribe(() => {
    const doc = replica.state.get().documents.get(player.state.get().queue?.source ?? '');
    if (!doc || doc === followed || !playlists.holds(doc)) return;
    followed = doc;
    if (doc.deletedAt !== null) player.stop();
    else player.updateQueue(playlistQueue(doc, catalogue.state.get().items ?? []));
  });
}

function playerOf(workspace: Workspace): Player {
  const known = players.get(workspace);
  if (known) return known;
  const { downloads, loop, closed } = workspace;
  const player = new Player({
    canPlay: ({ audioUrl }) => downloads.has(audioUrl) || loop.state.get().obstacle !== 'offline',
    notify: (notice) => showToast(i18n._(notices[notice])),
  });
  connectMediaSession(player);
  followPlaylists(player, workspace);
  closed.addEventListener('abort', () => player.dispose());
  players.set(workspace, player);
  return player;
}

export function usePlayer(): Player {
  return playerOf(useWorkspace());
}
