import { Store } from '#client/state/store.ts';
import { FADE_SECONDS } from '#domain/listening/endless/sound.ts';

/** When to fall silent: at a time, or when the track ends. */
export type Sleep = { endsAt: number; minutes: number } | 'trackEnd' | undefined;

interface SleepContext {
  now(): number;
  /** From 1 down to 0 over the last seconds. */
  onLevel(level: number): void;
  onDue(): void;
}

/** It holds an end time and counts nothing, so a throttled tab or a reload cannot make it late. */
export class SleepTimer {
  readonly state = new Store<Sleep>(undefined);
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly context: SleepContext) {}

  start(minutes: number): void {
    this.set({ minutes, endsAt: this.context.now() + minutes * 60_000 });
  }

  set(sleep: Sleep): void {
    clearInterval(this.timer);
    if (typeof sleep === 'object') this.timer = setInterval(() => this.check(), 250);
    this.state.set(sleep);
    this.check();
  }

  /** Also called as the track plays: on a locked phone timers sleep, and media events do not. */
  check(): void {
    const sleep = this.state.get();
    const left = typeof sleep === 'object' ? sleep.endsAt - this.context.now() : Infinity;
    if (left > 0) return this.context.onLevel(Math.min(1, left / 1000 / FADE_SECONDS));
    this.context.onDue();
    this.set(undefined);
  }
}
