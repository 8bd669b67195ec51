import { Store } from '#client/state/store.ts';
import type { Track } from '#domain/catalogue/tracks.ts';
import { inOrder, shuffled } from './play-order.ts';
import { SleepTimer } from './sleep-timer.ts';
import type { Speaker, SpeakerEvents } from './speaker.ts';

/** "Previous" goes back to the start of a track that has played for longer than this. */
const RESTART_AFTER_SECONDS = 3;
/** How often a track that waits for data asks whether there is still a network. */
const STALL_MS = 5000;

export interface QueueEntry {
  /** Unique in its queue, which may hold a track twice. */
  id: string;
  track: Track;
}

export interface Queue {
  /** What it was made from: a playlist's id, or a name for a part of the catalogue. */
  source: string;
  name: string;
  entries: QueueEntry[];
}

export type Repeat = 'off' | 'all' | 'one';

export interface PlayerState {
  queue: Queue | undefined;
  current: QueueEntry | undefined;
  playing: boolean;
  /** It should be sounding, and waits for data. */
  waiting: boolean;
  repeat: Repeat;
  /** The entries' ids in shuffled order. Undefined while shuffle is off. */
  order: string[] | undefined;
  volume: number;
}

export type PlayerNotice = 'skipped' | 'notDownloaded' | 'locked' | 'failed';

export interface PlayerContext {
  openSpeaker(events: SpeakerEvents): Pick<Speaker, keyof Speaker>;
  /** False for a track that would need the network while there is none. */
  canPlay(track: Track): boolean;
  /** True for a track that waits for her calibration. */
  isLocked(track: Track): boolean;
  /** The address to play a track from. */
  fileOf(track: Track): string;
  /** A track is not arriving, so what `canPlay` knows may be out of date. */
  onTrouble(): void;
  /** It is about to sound. */
  onStart(): void;
  /** The sleep timer has run out. */
  onSleep(): void;
  notify(notice: PlayerNotice): void;
  now(): number;
  random(): number;
}

/** The one player. It outlives navigation, and owns the queue. */
export class Player {
  readonly state = new Store<PlayerState>({
    queue: undefined,
    current: undefined,
    playing: false,
    waiting: false,
    repeat: 'off',
    order: undefined,
    volume: 1,
  });
  /** Apart from `state`, because it changes several times a second. */
  readonly time = new Store({ position: 0, duration: 0 });
  readonly sleep: SleepTimer;
  private readonly speaker: ReturnType<PlayerContext['openSpeaker']>;
  /** Entries that failed since anything last played, so that repeat cannot spin on them. */
  private readonly failed = new Set<string>();
  /** False while the current entry is only shown: after a restart, or after it failed. */
  private loaded = false;
  /** Where the current entry was last loaded from. */
  private loadedAt = 0;
  private stall: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly context: PlayerContext) {
    this.speaker = context.openSpeaker({
      onPlaying: (playing) => {
        if (playing) this.failed.clear();
        this.show({ playing, waiting: false });
      },
      onWaiting: () => void (this.state.get().waiting || this.show({ waiting: true })),
      onTime: (position, duration) => {
        this.time.set({ position, duration });
        this.sleep.check();
      },
      onEnd: () => this.finish(),
      onError: () => this.recover(),
    });
    this.sleep = new SleepTimer({
      now: () => context.now(),
      onLevel: (level) => this.speaker.setVolume(level * this.state.get().volume),
      onDue: () => {
        this.pause();
        context.onSleep();
      },
    });
    this.sleep.state.subscribe(() => this.show({}));
  }

  /**
   * Plays a queue in order from its start, or from the entry with this id. Repeat and shuffle
   * belong to the queue that they were turned on for, and end with it.
   */
  play(queue: Queue, entryId?: string): void {
    const { queue: old, order: oldOrder, repeat: oldRepeat } = this.state.get();
    const isSame = old?.source === queue.source;
    const staysShuffled = isSame && oldOrder && entryId !== undefined;
    const order = staysShuffled
      ? old === queue
        ? oldOrder
        : this.shuffle(queue, entryId)
      : undefined;
    const asked = inOrder(queue.entries, order).filter(({ id }) => id === (entryId ?? id));
    const repeat = isSame ? oldRepeat : 'off';
    this.failed.clear();
    if (!this.startFirstOf(asked, { queue, order, repeat })) this.refuse(asked);
  }

  /** Shows an entry as paused at a position, and loads nothing. */
  cue(queue: Queue, current: QueueEntry, position: number): void {
    this.unload();
    this.time.set({ position, duration: current.track.seconds });
    this.show({ queue, current, playing: false, waiting: false });
  }

  /** Follows a playlist that is edited while it plays. If its current track went, the next follows. */
  updateQueue(queue: Queue): void {
    this.sleep.check();
    const { current, queue: old, playing, repeat, order } = this.state.get();
    if (old?.source !== queue.source) return;
    const find = (entry?: QueueEntry): QueueEntry | undefined =>
      queue.entries.find(({ id }) => id === entry?.id);
    if (find(current)) return this.show({ queue, current: find(current) });
    const coming = this.around().after.flatMap((entry) => find(entry) ?? []);
    if (repeat === 'all') coming.push(...inOrder(queue.entries, order));
    if (!playing && coming[0]) this.cue(queue, coming[0], 0);
    else if (!this.startFirstOf(coming, { queue })) this.stop();
  }

  pause(): void {
    this.speaker.pause();
  }

  resume(): void {
    const { current } = this.state.get();
    if (!current) return;
    this.sleep.check();
    if (this.loaded) {
      this.context.onStart();
      this.show({ playing: true });
      this.speaker.resume();
    } else if (this.canStart(current)) {
      this.failed.clear();
      this.load(current, this.time.get().position);
    } else if (!this.startFirstOf([current, ...this.around().after])) {
      this.refuse([current]);
    }
  }

  seek(seconds: number): void {
    const position = Math.max(0, Math.min(seconds, this.time.get().duration));
    this.time.patch({ position });
    if (this.loaded) this.speaker.seek(position);
  }

  next(): void {
    const { before, after } = this.around();
    this.failed.clear();
    const others = [...after, ...before];
    if (!this.startFirstOf(others)) this.refuse(others);
  }

  previous(): void {
    const justBegan = this.time.get().position <= RESTART_AFTER_SECONDS;
    const earlier = this.around().before.slice(0, -1).reverse();
    if (!justBegan || !this.startFirstOf(earlier)) this.seek(0);
  }

  setRepeat(repeat: Repeat): void {
    this.show({ repeat });
  }

  /** Shuffling leaves the current track playing, and plays each other one once after it. */
  setShuffle(on: boolean): void {
    const { queue, current } = this.state.get();
    this.show({ order: on ? this.shuffle(queue, current?.id) : undefined });
  }

  setVolume(volume: number): void {
    this.show({ volume });
    this.sleep.check();
  }

  stop(): void {
    this.unload();
    this.show({ queue: undefined, current: undefined, playing: false, waiting: false });
    this.sleep.set(undefined);
  }

  dispose(): void {
    this.stop();
    this.speaker.dispose();
  }

  private show(changes: Partial<PlayerState>): void {
    this.state.patch(changes);
    const { waiting, repeat } = this.state.get();
    this.speaker.setLoop(repeat === 'one' && this.sleep.state.get() !== 'trackEnd');
    if (waiting) {
      this.stall ??= setInterval(() => this.checkStall(), STALL_MS);
    } else {
      clearInterval(this.stall);
      this.stall = undefined;
    }
  }

  private shuffle(queue: Queue | undefined, first: string | undefined): string[] {
    const ids = queue?.entries.map(({ id }) => id) ?? [];
    return shuffled(ids, first, () => this.context.random());
  }

  /** The queue in playing order: up to and including the current entry, and the rest. */
  private around(): { before: QueueEntry[]; after: QueueEntry[] } {
    const { queue, current, order } = this.state.get();
    const entries = inOrder(queue?.entries ?? [], order);
    const cut = entries.findIndex(({ id }) => id === current?.id) + 1;
    return { before: entries.slice(0, cut), after: entries.slice(cut) };
  }

  private coming(): QueueEntry[] {
    const { before, after } = this.around();
    return this.state.get().repeat === 'all' ? [...after, ...before] : after;
  }

  /** The track has ended. Nothing may be awaited from here to the next one's start. */
  private finish(): void {
    this.sleep.check();
    const { queue, current, repeat, playing } = this.state.get();
    const coming = this.coming();
    const sleepsHere = this.sleep.state.get() === 'trackEnd';
    // A pause in the last moment, such as the sleep timer's, does not hold back the end.
    if (sleepsHere || !playing) {
      const next = repeat === 'one' ? current : coming[0];
      if (sleepsHere) this.sleep.set(undefined);
      return queue && next ? this.cue(queue, next, 0) : this.stop();
    }
    if (this.startFirstOf(coming)) return;
    const passed = coming.find((entry) => !this.canStart(entry));
    if (passed) this.reportSkip(passed);
    this.stop();
  }

  /** A stream on a dead network can wait for ever and report nothing. */
  private checkStall(): void {
    const { current } = this.state.get();
    if (current && !this.context.canPlay(current.track)) this.recover();
    else this.context.onTrouble();
  }

  /** After a track fails: reload it if possible, else play the next, else stay paused in it. */
  private recover(): void {
    this.sleep.check();
    const { queue, current, playing } = this.state.get();
    if (!queue || !current) return;
    const { position } = this.time.get();
    const reachable = this.context.canPlay(current.track);
    this.context.onTrouble();
    // A stream that broke may have been downloaded since it began, or the network be back.
    if (playing && reachable && position > this.loadedAt + 1) return this.load(current, position);
    this.failed.add(current.id);
    const movedOn = playing && this.startFirstOf(this.coming());
    if (!movedOn) this.cue(queue, current, position);
    this.context.notify(reachable ? 'failed' : movedOn ? 'skipped' : 'notDownloaded');
  }

  private startFirstOf(entries: QueueEntry[], changes: Partial<PlayerState> = {}): boolean {
    const untried = entries.filter(({ id }) => !this.failed.has(id));
    const entry = untried.find((one) => this.canStart(one));
    if (!entry) return false;
    this.load(entry, 0, changes);
    if (untried[0] && entry !== untried[0]) this.reportSkip(untried[0]);
    return true;
  }

  private canStart({ track }: QueueEntry): boolean {
    return !this.context.isLocked(track) && this.context.canPlay(track);
  }

  private reportSkip({ track }: QueueEntry): void {
    this.context.notify(this.context.isLocked(track) ? 'locked' : 'skipped');
  }

  /** Says why none of these could start. */
  private refuse([first]: QueueEntry[]): void {
    this.context.onTrouble();
    this.context.notify(first && this.context.isLocked(first.track) ? 'locked' : 'notDownloaded');
  }

  private load(current: QueueEntry, position: number, changes: Partial<PlayerState> = {}): void {
    this.sleep.check();
    this.context.onStart();
    this.speaker.start(this.context.fileOf(current.track), position);
    this.loaded = true;
    this.loadedAt = position;
    this.time.set({ position, duration: current.track.seconds });
    this.show({ ...changes, current, playing: true, waiting: true });
  }

  private unload(): void {
    this.speaker.stop();
    this.loaded = false;
  }
}
