import type { Playable } from '#domain/listening/mixes/playable.ts';

export interface QueueEntry {
  /** Unique in its queue, which may hold a track twice. */
  id: string;
  track: Playable;
}

export interface Queue {
  /** What it was made from: a document's id, or a name for a part of the catalogue. */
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

export const idle: PlayerState = {
  queue: undefined,
  current: undefined,
  playing: false,
  waiting: false,
  repeat: 'off',
  order: undefined,
  volume: 1,
};
