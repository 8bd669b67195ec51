import * as v from 'valibot';
import type { Workspace } from '#client/data/workspace.ts';
import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { findTrack, referenceTo } from '#domain/catalogue/tracks.ts';
import { isMix, mixRequest, playedMix } from '#domain/listening/mixes/playable.ts';
import type { QueueEntry } from './player-state.ts';
import type { Player } from './player.ts';

const KEY = 'player';
const SAVE_EVERY_SECONDS = 2;

const savedEntry = v.union([
  v.object({ id: v.string(), track: v.record(v.string(), v.string()) }),
  v.object({ id: v.string(), mix: mixRequest }),
]);
type SavedEntry = v.InferOutput<typeof savedEntry>;

const saved = v.object({
  repeat: v.picklist(['off', 'all', 'one']),
  order: v.optional(v.array(v.string())),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  sleep: v.optional(
    v.union([v.literal('trackEnd'), v.object({ endsAt: v.number(), minutes: v.number() })]),
  ),
  queue: v.optional(
    v.object({
      source: v.string(),
      name: v.string(),
      entries: v.array(savedEntry),
    }),
  ),
  currentId: v.optional(v.string()),
  position: v.pipe(v.number(), v.minValue(0)),
});

export function savedEntryOf({ id, track }: QueueEntry): SavedEntry {
  return isMix(track) ? { id, mix: track.mix } : { id, track: referenceTo(track) };
}

function snapshotOf(player: Player): v.InferOutput<typeof saved> {
  const { queue, current, repeat, order, volume } = player.state.get();
  const entries = queue?.entries.map(savedEntryOf) ?? [];
  return {
    ...{ repeat, order, volume, sleep: player.sleep.state.get() },
    queue: queue && { source: queue.source, name: queue.name, entries },
    currentId: current?.id,
    position: player.time.get().position,
  };
}

/** Entries with their tracks as the catalogue has them now, without those that have left it. */
export function entriesIn(catalogue: CatalogueItem[], entries: SavedEntry[]): QueueEntry[] {
  return entries.flatMap((entry) => {
    const track =
      'mix' in entry ? playedMix(entry.mix, catalogue) : findTrack(catalogue, entry.track);
    return track ? [{ id: entry.id, track }] : [];
  });
}

/** Comes back paused: a browser lets nothing sound before a tap. */
function restore(player: Player, { keys, catalogue }: Workspace): void {
  const result = v.safeParse(saved, keys.read(KEY));
  if (!result.success) return;
  const { queue, currentId, position, sleep, repeat, order, volume } = result.output;
  player.state.patch({ order });
  player.setRepeat(repeat);
  player.setVolume(volume);
  const entries = entriesIn(catalogue.state.get().items ?? [], queue?.entries ?? []);
  const current = entries.find(({ id }) => id === currentId);
  if (!queue || !current) return;
  player.cue({ ...queue, entries }, current, position);
  player.sleep.set(sleep);
}

/** Puts the player back where it was, and keeps its place from now on. */
export function keepPlace(player: Player, workspace: Workspace): void {
  const { keys, closed } = workspace;
  restore(player, workspace);
  let savedAt = player.time.get().position;
  function save(): void {
    if (closed.aborted) return;
    savedAt = player.time.get().position;
    keys.write(KEY, snapshotOf(player));
  }
  // Only a tab in which something happens writes, so an idle one never undoes another's place.
  player.state.subscribe(save);
  player.sleep.state.subscribe(save);
  player.time.subscribe(() => {
    if (Math.abs(player.time.get().position - savedAt) >= SAVE_EVERY_SECONDS) save();
  });
  window.addEventListener('pagehide', () => player.state.get().playing && save(), {
    signal: closed,
  });
}
