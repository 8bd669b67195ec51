import type { ErrorBody } from '#domain/app-error.ts';
import { Store } from '../state/store.ts';
import { SignedOut } from './api.ts';
import { Refused, Unreachable } from './http.ts';

const AFTER_WRITE_MS = 300;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** Why the last sync did not finish: no server, its "later", or this device's own storage. */
export type Obstacle = 'offline' | 'storage' | ErrorBody;

export interface LoopState {
  running: boolean;
  /** False until this page's first sync has ended, one way or the other. */
  tried: boolean;
  obstacle: Obstacle | undefined;
}

export function backoffMs(failures: number, most: number, random: () => number): number {
  return Math.min(most, FIRST_RETRY_MS * 2 ** (failures - 1)) * (0.5 + random() / 2);
}

function obstacleOf(error: unknown): Obstacle {
  if (error instanceof Refused) return error.body;
  return error instanceof Unreachable || error instanceof SignedOut ? 'offline' : 'storage';
}

/** Decides when to sync: sync rules 9 and 11. */
export class SyncLoop {
  readonly state = new Store<LoopState>({ running: false, tried: false, obstacle: undefined });
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> | undefined;
  private again = false;
  private failures = 0;
  private stopped = false;

  constructor(
    private readonly sync: () => Promise<void>,
    private readonly random: () => number,
  ) {}

  /** After a write: waits a moment, so that a burst of edits travels together. */
  soon(): void {
    this.schedule(AFTER_WRITE_MS);
  }

  /** Resolves when a sync that began after this call has ended. It never rejects. */
  now(): Promise<void> {
    this.again = true;
    return this.stopped ? Promise.resolve() : (this.running ??= this.run());
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private schedule(ms: number): void {
    clearTimeout(this.timer);
    if (!this.stopped) this.timer = setTimeout(() => void this.now(), ms);
  }

  private async run(): Promise<void> {
    let obstacle: Obstacle | undefined;
    this.state.patch({ running: true });
    while (this.again && !this.stopped) {
      this.again = false;
      clearTimeout(this.timer);
      obstacle = await this.sync().then(() => undefined, obstacleOf);
      // Set before the sync ends, or two tabs that each believe they are offline would wake each
      // other for ever.
      this.state.patch({ tried: true, obstacle });
    }
    this.failures = obstacle ? this.failures + 1 : 0;
    if (obstacle) this.schedule(backoffMs(this.failures, LAST_RETRY_MS, this.random));
    this.running = undefined;
    this.state.patch({ running: false });
  }
}
