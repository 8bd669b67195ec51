import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Activity, reportActivity } from '#client/data/activities.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { showToast } from '#client/ui/toast.tsx';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { isCalibrated, needsCalibration } from '#domain/affirmation/calibration.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { builtInId } from '#domain/documents/kind.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import { connectMediaSession } from './media-session.ts';
import { lastSource, releaseSound, takeSound } from './one-sound.ts';
import { Player, type PlayerState } from './player.ts';
import { playlistQueue } from './playlist-queue.ts';
import { entriesIn, keepPlace } from './saved-place.ts';
import { Speaker } from './speaker.ts';

const notices = {
  skipped: msg`Skipped tracks that are not downloaded.`,
  notDownloaded: msg`Not downloaded yet. Connect to play or download it.`,
  locked: msg`Subliminal tracks play after calibration. Start it from Affirmation.`,
  failed: msg`A track could not be played.`,
};

const players = new WeakMap<Workspace, Player>();

/** A playing playlist follows its edits, from any device, and stops if it is deleted. */
function followPlaylists(player: Player, { replica, catalogue }: Workspace): void {
  let followed: Doc | undefined;
  function follow(): void {
    const doc = replica.state.get().documents.get(player.state.get().queue?.source ?? '');
    if (!doc || doc === followed || !playlists.holds(doc)) return;
    followed = doc;
    if (doc.deletedAt !== null) player.stop();
    else player.updateQueue(playlistQueue(doc, catalogue.state.get().items ?? []));
  }
  replica.state.subscribe(follow);
  follow();
}

/** A loaded queue takes an operator's new files, and loses tracks that have left the catalogue. */
function followCatalogue(player: Player, { catalogue }: Workspace): void {
  catalogue.state.subscribe(() => {
    const { queue } = player.state.get();
    const { items } = catalogue.state.get();
    if (queue && items) player.updateQueue({ ...queue, entries: entriesIn(items, queue.entries) });
  });
}

/** The header's indicator for what is loaded, and the screen that it came from. */
export function activityOf(
  { queue, current }: PlayerState,
  { replica }: Workspace,
): Activity | undefined {
  if (!queue || !current) return undefined;
  const { indicator, href } = current.track;
  if (!replica.state.get().documents.has(queue.source)) return { indicator, href };
  // eslint-disable-next-line lingui/no-unlocalized-strings
  return { indicator: 'Fr', href: playlists.link(queue.source) };
}

function hasCalibrated({ account, replica, catalogue }: Workspace): boolean {
  const doc = replica.state.get().documents.get(builtInId(preferences, account.userId));
  const own = doc && preferences.holds(doc) ? doc.data : undefined;
  return isCalibrated(own, catalogue.state.get().items);
}

function playerOf(workspace: Workspace): Player {
  const known = players.get(workspace);
  if (known) return known;
  const { downloads, loop, closed } = workspace;
  const sounder = { pause: () => void (player.state.get().playing && player.pause()) };
  const player: Player = new Player({
    openSpeaker: (events) => new Speaker(events),
    canPlay: ({ audioUrl }) =>
      downloads.canPlay(audioUrl) || loop.state.get().obstacle !== 'offline',
    isLocked: (track) => needsCalibration(track) && !hasCalibrated(workspace),
    fileOf: ({ audioUrl }) => downloads.fileFor(audioUrl),
    onTrouble() {
      if (!loop.state.get().running) void loop.now();
      downloads.load().catch(() => undefined);
    },
    onStart: () => takeSound(sounder),
    // The timer also pauses a video, which she may have started since she set it.
    onSleep: () => lastSource.get()?.pause(),
    notify: (notice) => showToast(i18n._(notices[notice])),
    now: () => Date.now(),
    random: Math.random,
  });
  keepPlace(player, workspace);
  followPlaylists(player, workspace);
  followCatalogue(player, workspace);
  connectMediaSession(player, closed);
  player.state.subscribe(() => {
    const state = player.state.get();
    reportActivity(workspace, 'player', state.playing ? activityOf(state, workspace) : undefined);
  });
  closed.addEventListener('abort', () => {
    player.dispose();
    releaseSound(sounder);
  });
  players.set(workspace, player);
  return player;
}

export function usePlayer(): Player {
  return playerOf(useWorkspace());
}
