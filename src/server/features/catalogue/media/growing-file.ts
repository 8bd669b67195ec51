import { EventEmitter, once } from 'node:events';

/** A file of known size that can be read, in any range, while it is still being made. */
export class GrowingFile {
  /** Resolves to all its bytes. */
  readonly whole: Promise<Buffer>;
  private readonly bytes: Buffer;
  private written = 0;
  private failure: unknown;
  private readonly news = new EventEmitter().setMaxListeners(0);

  constructor(
    readonly size: number,
    pieces: AsyncIterable<Uint8Array>,
  ) {
    this.bytes = Buffer.alloc(size);
    this.whole = this.fill(pieces);
  }

  /** From `start` to `end`, both included. */
  read(start: number, end: number): ReadableStream<Uint8Array> {
    let at = start;
    let cancelled = false;
    return new ReadableStream({
      pull: async (controller) => {
        while (this.written <= at && !this.failure) await once(this.news, 'change');
        if (cancelled) return;
        if (this.failure) return controller.error(this.failure);
        const until = Math.min(this.written, end + 1);
        controller.enqueue(this.bytes.subarray(at, until));
        at = until;
        if (at > end) controller.close();
      },
      cancel: () => {
        cancelled = true;
      },
    });
  }

  private async fill(pieces: AsyncIterable<Uint8Array>): Promise<Buffer> {
    try {
      for await (const piece of pieces) {
        const fitting = piece.subarray(0, this.size - this.written);
        this.bytes.set(fitting, this.written);
        this.written += fitting.length;
        this.news.emit('change');
      }
      if (this.written < this.size) throw new Error(`Only ${this.written} of ${this.size} bytes`);
      return this.bytes;
    } catch (error) {
      this.failure = error;
      this.news.emit('change');
      throw error;
    }
  }
}
