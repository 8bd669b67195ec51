import { Store } from '#client/state/store.ts';
import type { Track } from '#domain/catalogue/tracks.ts';
import { Speaker } from './speaker.ts';

/** "Previous" goes back to the start of a track that has played for longer than this. */
const RESTART_AFTER_SECONDS = 3;

export interface QueueEntry {
  /** Unique in its queue, which may hold a track twice. */
  id: string;
  track: Track;
}

export interface Queue {
  /** What it was made from: a playlist's id, or a catalogue kind. */
  source: string;
  name: string;
  entries: QueueEntry[];
}

export interface PlayerState {
  queue: Queue | undefined;
  current: QueueEntry | undefined;
  playing: boolean;
  repeat: boolean;
}

export type PlayerNotice = 'skipped' | 'notDownloaded' | 'failed';

interface PlayerContext {
  /** False for a track that would need the network while there is none. */
  canPlay(track: Track): boolean;
  notify(notice: PlayerNotice): void;
}

/** The one player. It outlives navigation, and owns the queue. */
export class Player {
  readonly state = new Store<PlayerState>({
    queue: undefined,
    current: undefined,
    playing: false,
    repeat: false,
  });
  /** Apart from `state`, because it changes several times a second. */
  readonly time = new Store({ position: 0, duration: 0 });
  private readonly speaker: Speaker;
  /** Entries that failed since anything last played, so that repeat cannot spin on them. */
  private readonly failed = new Set<string>();

  constructor(private readonly context: PlayerContext) {
    this.speaker = new Speaker({
      onPlaying: (playing) => {
        if (playing) this.failed.clear();
        this.state.patch({ playing });
      },
      onTime: (position, duration) => this.time.set({ position, duration }),
      onEnd: () => this.advance(),
      onError: () => {
        this.failed.add(this.state.get().current?.id ?? '');
        context.notify('failed');
        if (this.state.get().playing) this.advance();
      },
    });
  }

  /** Plays a queue from its start, or from the entry with this id. */
  play(queue: Queue, entryId?: string): void {
    this.failed.clear();
    const asked = queue.entries.filter(({ id }) => entryId === undefined || id === entryId);
    if (!this.startFirstOf(asked, queue)) this.context.notify('notDownloaded');
  }

  /** Follows a playlist that is edited while it plays. */
  updateQueue(queue: Queue): void {
    const { current, queue: old } = this.state.get();
    if (old?.source !== queue.source) return;
    if (queue.entries.some(({ id }) => id === current?.id)) this.state.patch({ queue });
    else this.stop();
  }

  pause(): void {
    this.speaker.pause();
  }

  resume(): void {
    const { queue, current } = this.state.get();
    // It failed to load while paused, so it starts afresh.
    if (queue && current && this.failed.has(current.id)) return this.play(queue, current.id);
    this.state.patch({ playing: true });
    this.speaker.resume();
  }

  seek(seconds: number): void {
    this.time.patch({ position: seconds });
    this.speaker.seek(seconds);
  }

  next(): void {
    const { before, after } = this.around();
    if (!this.startFirstOf([...after, ...before]) && after.length)
      this.context.notify('notDownloaded');
  }

  previous(): void {
    const justBegan = this.time.get().position <= RESTART_AFTER_SECONDS;
    const earlier = this.around().before.slice(0, -1).reverse();
    if (!justBegan || !this.startFirstOf(earlier)) this.seek(0);
  }

  setRepeat(repeat: boolean): void {
    this.state.patch({ repeat });
  }

  stop(): void {
    this.speaker.stop();
    this.state.patch({ queue: undefined, current: undefined, playing: false });
  }

  dispose(): void {
    this.stop();
    this.speaker.dispose();
  }

  /** The queue up to and including the current entry, and the rest. */
  private around(): { before: QueueEntry[]; after: QueueEntry[] } {
    const { queue, current } = this.state.get();
    const entries = queue?.entries ?? [];
    const cut = entries.findIndex(({ id }) => id === current?.id) + 1;
    return { before: entries.slice(0, cut), after: entries.slice(cut) };
  }

  private advance(): void {
    const { before, after } = this.around();
    const coming = this.state.get().repeat ? [...after, ...before] : after;
    if (this.startFirstOf(coming)) return;
    if (coming.some(({ track }) => !this.context.canPlay(track))) this.context.notify('skipped');
    this.stop();
  }

  private startFirstOf(entries: QueueEntry[], queue = this.state.get().queue): boolean {
    const untried = entries.filter(({ id }) => !this.failed.has(id));
    const current = untried.find(({ track }) => this.context.canPlay(track));
    if (!current) return false;
    this.speaker.start(current.track.audioUrl);
    this.time.set({ position: 0, duration: current.track.seconds });
    this.state.patch({ queue, current, playing: true });
    if (current !== untried[0]) this.context.notify('skipped');
    return true;
  }
}
