import { Refused } from './http.ts';
import { isQuotaError } from './reopen.ts';
import { backoffMs } from './sync-loop.ts';

const LAST_RETRY_MS = 30_000;

export type DownloadFailure = 'offline' | 'busy' | 'full' | 'refused';

export function failureOf(error: unknown): DownloadFailure {
  if (isQuotaError(error)) return 'full';
  if (!(error instanceof Refused)) return 'offline';
  const { statusCode } = error.body;
  return statusCode >= 500 || statusCode === 408 || statusCode === 429 ? 'busy' : 'refused';
}

/** Whether the queue tries again by itself. */
export function isPassing(failure: DownloadFailure | undefined): boolean {
  return failure === 'offline' || failure === 'busy';
}

export interface Progress {
  received: number;
  total: number;
}

interface QueueContext {
  /** The files to fetch, in order. One leaves this list by being fetched or no longer wanted. */
  needed(): string[];
  fetch(url: string, signal: AbortSignal, onProgress: (progress: Progress) => void): Promise<void>;
  onChange(): void;
  random: () => number;
}

/** Fetches one file at a time. It tries again by itself after a passing failure, and only then. */
export class DownloadQueue {
  readonly failures = new Map<string, DownloadFailure>();
  /** The progress of each file that has begun. It is kept across a broken connection. */
  readonly progress = new Map<string, Progress>();
  private current: { url: string; controller: AbortController } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private breaks = 0;
  /** While set, files that failed for a passing reason are retried, and still shown as failed. */
  private probing = false;
  /** Files whose own try failed, oldest first. They go last, so that a bad one blocks no other. */
  private readonly setBack = new Set<string>();

  constructor(private readonly context: QueueContext) {}

  /** Starts what is needed, and drops what no longer is. */
  review(): void {
    const needed = this.context.needed();
    if (this.current) {
      if (!needed.includes(this.current.url)) this.current.controller.abort();
    } else {
      const inTurn = [
        ...needed.filter((each) => !this.setBack.has(each)),
        ...[...this.setBack].filter((each) => needed.includes(each)),
      ];
      const url = inTurn.find((each) => {
        const failure = this.failures.get(each);
        return !failure || (isPassing(failure) && this.probing);
      });
      if (url) void this.run(url);
    }
    this.context.onChange();
  }

  /** There may be a connection again. */
  probe(): void {
    clearTimeout(this.timer);
    this.probing = true;
    this.review();
  }

  forget(urls: string[]): void {
    for (const url of urls) {
      this.failures.delete(url);
      this.progress.delete(url);
      this.setBack.delete(url);
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.current?.controller.abort();
  }

  private async run(url: string): Promise<void> {
    const controller = new AbortController();
    this.current = { url, controller };
    try {
      await this.context.fetch(url, controller.signal, (progress) => {
        if (!controller.signal.aborted) this.advance(url, progress);
      });
      this.forget([url]);
    } catch (error) {
      if (!controller.signal.aborted) this.fail(url, failureOf(error));
    }
    this.current = undefined;
    this.review();
  }

  private advance(url: string, progress: Progress): void {
    const shown = this.progress.get(url)?.received ?? 0;
    const small = Math.abs(progress.received - shown) < progress.total / 100;
    if (small && !this.failures.has(url)) return;
    this.breaks = 0;
    for (const [each, failure] of this.failures) if (isPassing(failure)) this.failures.delete(each);
    this.progress.set(url, progress);
    this.context.onChange();
  }

  private fail(url: string, failure: DownloadFailure): void {
    // These failures would hit the next files too: no connection, a busy server, and no room.
    const others = failure === 'refused' ? [] : this.context.needed();
    for (const each of others) {
      const known = this.failures.get(each);
      if (!known || (isPassing(known) && isPassing(failure))) this.failures.set(each, failure);
    }
    this.failures.set(url, failure);
    if (failure === 'full') this.progress.delete(url);
    if (!isPassing(failure)) return;
    this.setBack.delete(url);
    this.setBack.add(url);
    this.probing = false;
    clearTimeout(this.timer);
    const wait = backoffMs((this.breaks += 1), LAST_RETRY_MS, this.context.random);
    this.timer = setTimeout(() => this.probe(), wait);
  }
}
