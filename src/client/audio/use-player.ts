import { i18n } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { type Activity, reportActivity } from '#client/data/activities.ts';
import { isOnDevice } from '#client/data/download-sets.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import type { Workspace } from '#client/data/workspace.ts';
import { usePicked } from '#client/state/use-store.ts';
import { showToast } from '#client/ui/toast.tsx';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { isCalibrated, needsCalibration } from '#domain/affirmation/calibration.ts';
import type { Doc } from '#domain/documents/envelope.ts';
import { builtInId } from '#domain/documents/kind.ts';
import { mixes, playedDocument } from '#domain/listening/mixes/kind.ts';
import { isMix } from '#domain/listening/mixes/playable.ts';
import { playlists } from '#domain/listening/playlists/kind.ts';
import { EndlessSpeaker } from './endless-speaker.ts';
import { logFocusTimes } from './log-focus.ts';
import { Loops } from './loops.ts';
import { connectMediaSession } from './media-session.ts';
import { lastSource, releaseSound, takeSound } from './one-sound.ts';
import type { PlayerState } from './player-state.ts';
import { Player } from './player.ts';
import { mixQueue, playlistQueue } from './playlist-queue.ts';
import { entriesIn, keepPlace, savedEntryOf } from './saved-place.ts';

const notices = {
  skipped: msg`Skipped tracks that are not downloaded.`,
  notDownloaded: msg`Not downloaded yet. Connect to play or download it.`,
  locked: msg`Subliminal tracks play after calibration. Start it from Affirmation.`,
  failed: msg`A track could not be played.`,
};

const players = new WeakMap<Workspace, Player>();

/** A playing playlist or mix follows its edits, from any device, and stops if it is deleted. */
function followDocuments(player: Player, { replica, catalogue }: Workspace): void {
  let followed: Doc | undefined;
  function follow(): void {
    const { queue } = player.state.get();
    const doc = replica.state.get().documents.get(queue?.source ?? '');
    if (!queue || !doc || doc === followed) return;
    followed = doc;
    const items = catalogue.state.get().items ?? [];
    if (doc.deletedAt !== null) player.stop();
    else if (playlists.holds(doc)) player.updateQueue(playlistQueue(doc, items));
    else if (mixes.holds(doc)) player.updateQueue(mixQueue(playedDocument(doc, items), queue.name));
  }
  replica.state.subscribe(follow);
  follow();
}

/** A loaded queue takes an operator's new files, and loses tracks that have left the catalogue. */
function followCatalogue(player: Player, { catalogue }: Workspace): void {
  catalogue.state.subscribe(() => {
    const { queue } = player.state.get();
    const { items } = catalogue.state.get();
    if (queue && items)
      player.updateQueue({ ...queue, entries: entriesIn(items, queue.entries.map(savedEntryOf)) });
  });
}

/** The header's indicator for what is loaded, and the screen that it came from. */
export function activityOf(
  { queue, current }: PlayerState,
  { replica }: Workspace,
): Activity | undefined {
  if (!queue || !current) return undefined;
  const { indicator, href } = current.track;
  if (isMix(current.track) || !replica.state.get().documents.has(queue.source))
    return { indicator, href };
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
    openSpeaker: (events) => new EndlessSpeaker(events, new Loops(workspace)),
    canPlay: (track) => isOnDevice(track, downloads) || loop.state.get().obstacle !== 'offline',
    isLocked: (track) => !isMix(track) && needsCalibration(track) && !hasCalibrated(workspace),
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
  logFocusTimes(player, workspace);
  followDocuments(player, workspace);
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

/** A mix has no other track to go to, and nothing to repeat. */
export function useHoldsMix(): boolean {
  return usePicked(
    usePlayer().state,
    ({ current }) => current !== undefined && isMix(current.track),
  );
}
