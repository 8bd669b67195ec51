import * as v from 'valibot';
import type { Embed } from '#domain/catalogue/embeds.ts';

export interface Report {
  ready?: boolean;
  state?: 'playing' | 'paused' | 'ended' | 'failed';
  seconds?: number;
}

/** The messages that each site's own script would exchange with its frame. That script never loads. */
interface Dialect {
  /** Sent until the frame answers. */
  hello: object;
  /** Sent once it has. */
  subscribe: object[];
  pause: object;
  seek(seconds: number): object;
  read(message: unknown): Report | undefined;
}

const youtubeMessage = v.object({ event: v.string(), info: v.optional(v.unknown()) });
const youtubeInfo = v.object({
  playerState: v.optional(v.number()),
  currentTime: v.optional(v.number()),
});
const youtubeStates: Report['state'][] = ['ended', 'playing', 'paused'];
const command = (func: string, ...args: unknown[]): object => ({ event: 'command', func, args });

const vimeoMessage = v.object({
  event: v.optional(v.string()),
  method: v.optional(v.string()),
  data: v.fallback(
    v.object({ seconds: v.optional(v.number()), method: v.optional(v.string()) }),
    {},
  ),
});
const vimeoStates: Record<string, Report['state']> = {
  play: 'playing',
  pause: 'paused',
  ended: 'ended',
};

export const dialects: Record<Embed['site'], Dialect> = {
  youtube: {
    hello: { event: 'listening', id: 1, channel: 'widget' },
    subscribe: ['onStateChange', 'onError'].map((name) => command('addEventListener', name)),
    pause: command('pauseVideo'),
    seek: (seconds) => command('seekTo', seconds, true),
    read(message) {
      if (!v.is(youtubeMessage, message)) return undefined;
      const { event, info } = message;
      if (event === 'onError') return { state: 'failed' };
      if (event === 'onStateChange') return { state: youtubeStates[Number(info)] };
      const { playerState = -1, currentTime } = v.is(youtubeInfo, info) ? info : {};
      return { ready: true, state: youtubeStates[playerState], seconds: currentTime };
    },
  },
  vimeo: {
    hello: { method: 'ping' },
    subscribe: ['play', 'pause', 'ended', 'timeupdate', 'error'].map((value) => ({
      method: 'addEventListener',
      value,
    })),
    pause: { method: 'pause' },
    seek: (value) => ({ method: 'setCurrentTime', value }),
    read(message) {
      const result = v.safeParse(vimeoMessage, message);
      if (!result.success) return undefined;
      const { event = '', method, data } = result.output;
      // Other errors are refusals of one call, such as a play that the browser blocked.
      if (event === 'error') return data.method === 'ready' ? { state: 'failed' } : undefined;
      const ready = event === 'ready' || method === 'ping';
      return { ready, state: vimeoStates[event], seconds: data.seconds };
    },
  },
};

/** Both sites send JSON, as text or as it is. */
export function readReport(site: Embed['site'], data: unknown): Report | undefined {
  try {
    return dialects[site].read(typeof data === 'string' ? JSON.parse(data) : data);
  } catch {
    return undefined;
  }
}
