import { Store } from '#client/state/store.ts';
import type { Track } from '#domain/catalogue/tracks.ts';
import type { Playable } from '#domain/listening/mixes/playable.ts';
import { endlessPlan } from './endless-plan.ts';
import type { EndlessSpeaker } from './endless-speaker.ts';
import { Loader } from './loader.ts';
import { around, comingNext, inOrder, shuffled } from './play-order.ts';
import {
  idle,
  type PlayerState,
  type Queue,
  type QueueEntry,
  type Repeat,
} from './player-state.ts';
import { SleepTimer } from './sleep-timer.ts';
import type { SpeakerEvents } from './speaker.ts';

/** "Previous" goes back to the start of a track that has played for longer than this. */
const RESTART_AFTER_SECONDS = 3;
/** How often a track that waits for data asks whether there is still a network. */
const STALL_MS = 5000;

export type PlayerNotice = 'skipped' | 'notDownloaded' | 'locked' | 'failed';

export interface PlayerContext {
  openSpeaker(events: SpeakerEvents): Pick<EndlessSpeaker, keyof EndlessSpeaker>;
  /** False for a track that would need the network while there is none. */
  canPlay(track: Playable): boolean;
  /** True for a track that waits for her calibration. */
  isLocked(track: Playable): boolean;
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
  readonly state = new Store(idle);
  /** Apart from `state`, because it changes several times a second. */
  readonly time = new Store({ position: 0, duration: 0 });
  readonly sleep: SleepTimer;
  private readonly speaker: ReturnType<PlayerContext['openSpeaker']>;
  private readonly loader: Loader;
  /** Entries that failed since anything last played, so that repeat cannot spin on them. */
  private readonly failed = new Set<string>();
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
    this.loader = new Loader(this.speaker, (track) => context.fileOf(track));
    this.sleep = new SleepTimer({
      now: () => context.now(),
      onLevel: (level) =>
        this.speaker.setVolume((this.speaker.fadesItself ? 1 : level) * this.state.get().volume),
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
    this.loader.unload();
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
    const coming = around(this.state.get()).after.flatMap((entry) => find(entry) ?? []);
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
    if (this.loader.isLoaded) {
      this.context.onStart();
      this.speaker.resume();
      this.show({ playing: true });
    } else if (this.canStart(current)) {
      this.failed.clear();
      this.load(current, this.time.get().position);
    } else if (!this.startFirstOf([current, ...around(this.state.get()).after])) {
      this.refuse([current]);
    }
  }

  seek(seconds: number): void {
    const position = Math.max(0, Math.min(seconds, this.time.get().duration));
    this.time.patch({ position });
    if (this.loader.isLoaded) this.speaker.seek(position);
  }

  next(): void {
    const { before, after } = around(this.state.get());
    this.failed.clear();
    const others = [...after, ...before];
    if (!this.startFirstOf(others)) this.refuse(others);
  }

  previous(): void {
    const justBegan = this.time.get().position <= RESTART_AFTER_SECONDS;
    const earlier = around(this.state.get()).before.slice(0, -1).reverse();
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
    this.loader.unload();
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
    this.followPlan();
    if (waiting) {
      this.stall ??= setInterval(() => this.checkStall(), STALL_MS);
    } else {
      clearInterval(this.stall);
      this.stall = undefined;
    }
  }

  /** Moves between the track's file and loops, as repeat, the timer or an edited mix asks. */
  private followPlan(): void {
    const state = this.state.get();
    const { current, playing } = state;
    if (!current || !playing) return;
    const { track } = current;
    const { position } = this.time.get();
    const trackEndsAt = this.context.now() + 1000 * (track.seconds - position);
    const plan = endlessPlan(state, this.sleep.state.get(), trackEndsAt);
    this.loader.follow(plan, track, position);
  }

  private shuffle(queue: Queue | undefined, first: string | undefined): string[] {
    const ids = queue?.entries.map(({ id }) => id) ?? [];
    return shuffled(ids, first, () => this.context.random());
  }

  private coming(): QueueEntry[] {
    return comingNext(this.state.get(), this.sleep.state.get());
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
    if (playing && reachable && this.loader.hasAdvanced(position))
      return this.load(current, position);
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
    this.loader.load(current.track, position);
    this.time.set({ position, duration: current.track.seconds });
    this.show({ ...changes, current, playing: true, waiting: true });
  }
}
