import { isMix } from '#domain/listening/mixes/playable.ts';
import type { EndlessPlan } from './endless-plan.ts';
import { type EndlessSource, layersOf, sourceFor } from './endless-source.ts';
import type { Loops } from './loops.ts';
import { Speaker, type SpeakerEvents } from './speaker.ts';

/** A worker that gives nothing for this long is taken to have stalled. */
const STALL_MS = 10_000;

interface Run {
  plan: EndlessPlan;
  /** Undefined until its loops are ready. Meanwhile, what sounded before goes on. */
  source?: EndlessSource;
  byWorker: boolean;
}

/** The speaker, which can also play from loops. It tells the time as if the track or mix were a file. */
export class EndlessSpeaker {
  private readonly speaker: Speaker;
  private run: Run | undefined;
  /** What the element holds, if that is from loops, and how far into the sound it began. */
  private held: (Run & { source: EndlessSource; from: number }) | undefined;
  private position = 0;
  private wanted = false;
  private loopsFile = false;
  private stall: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly events: SpeakerEvents,
    private readonly loops: Loops,
  ) {
    this.speaker = new Speaker({
      onPlaying: (playing) => {
        clearTimeout(this.stall);
        this.wanted = playing;
        events.onPlaying(playing);
      },
      onWaiting: () => {
        this.watchForStall();
        events.onWaiting();
      },
      onTime: (position, duration) => this.tellTime(position, duration),
      onEnd: () => this.finish(),
      onError: () => (this.held?.source.isShort === false ? this.tryAgain() : events.onError()),
    });
  }

  /** Whether the sleep timer's fade is in what plays. */
  get fadesItself(): boolean {
    return this.held?.plan.until !== undefined;
  }

  start(url: string, seconds = 0): void {
    this.stop();
    this.position = seconds;
    this.wanted = true;
    this.speaker.setLoop(this.loopsFile);
    this.speaker.start(url, seconds);
  }

  /** Readies the element for a mix. Call it in the tap, and then `prolong`. */
  open(seconds: number): void {
    this.stop();
    this.position = seconds;
    this.wanted = true;
    this.speaker.unlock();
  }

  /** Goes on from loops, where the sound now is. */
  prolong(plan: EndlessPlan, byWorker = Boolean(navigator.serviceWorker?.controller)): void {
    const run = (this.run = { plan, byWorker });
    this.play(run).catch(() => {
      if (this.run !== run) return;
      this.run = undefined;
      // A track whose loop cannot be made goes on as a file.
      if (isMix(plan.track) || this.held) this.events.onError();
    });
  }

  resume(): void {
    this.wanted = true;
    const { run } = this;
    if (!run || run.source || !isMix(run.plan.track)) this.speaker.resume();
    // The timer has run on through the pause, so the fade must come sooner.
    if (run?.plan.until !== undefined) this.prolong(run.plan, run.byWorker);
  }

  pause(): void {
    this.speaker.pause();
  }

  seek(seconds: number): void {
    const { held, run, position } = this;
    this.position = seconds;
    // A steady sound is the same anywhere, so its clock is all that moves. A mix's end moves too.
    if (held) held.from += seconds - position;
    if (run && isMix(run.plan.track)) this.prolong(run.plan, run.byWorker);
    else if (!held) this.speaker.seek(seconds);
  }

  setLoop(loop: boolean): void {
    this.loopsFile = loop;
    if (!this.held) this.speaker.setLoop(loop);
  }

  setVolume(volume: number): void {
    this.speaker.setVolume(volume);
  }

  stop(): void {
    this.run = undefined;
    this.speaker.stop();
    this.release();
  }

  dispose(): void {
    this.stop();
    this.speaker.dispose();
  }

  private async play(run: Run): Promise<void> {
    const layers = await layersOf(run.plan.track, this.loops);
    if (this.run !== run) return;
    const from = this.position;
    const { plan, byWorker } = run;
    const source = await sourceFor(plan, layers, { position: from, now: Date.now(), byWorker });
    if (this.run !== run) return URL.revokeObjectURL(source.url);
    this.release();
    run.source = source;
    this.held = { ...run, source, from };
    this.speaker.setLoop(source.then === 'loop');
    this.speaker.start(source.url, 0, this.wanted);
    if (this.wanted) this.watchForStall();
  }

  private release(): void {
    clearTimeout(this.stall);
    if (this.held) URL.revokeObjectURL(this.held.source.url);
    this.held = undefined;
  }

  private tellTime(position: number, duration: number): void {
    const { held } = this;
    this.position = (held?.from ?? 0) + position;
    if (!held) return this.events.onTime(position, duration);
    const { track } = held.plan;
    const { seconds } = track;
    const shown = isMix(track) ? Math.min(this.position, seconds) : this.position % seconds;
    this.events.onTime(shown, seconds);
  }

  private finish(): void {
    const { held, run } = this;
    if (held?.source.then === 'more') this.prolong((run ?? held).plan, held.byWorker);
    else if (held?.source.then === 'sleep') this.pause();
    else this.events.onEnd();
  }

  private watchForStall(): void {
    clearTimeout(this.stall);
    if (this.held?.source.isShort === false)
      this.stall = setTimeout(() => this.tryAgain(), STALL_MS);
  }

  /** A worker that gave some sound is asked again. Else short files play, with a gap between them. */
  private tryAgain(): void {
    const { run, held, position } = this;
    if (run && held) this.prolong(run.plan, position > held.from + 1);
  }
}
