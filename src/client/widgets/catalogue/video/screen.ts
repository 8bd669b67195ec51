import type { Ref } from 'react';
import type { Video } from './use-video.ts';

/** What the video was doing when it failed. */
export type Phase = 'loading' | 'playing' | 'pausing' | 'ending' | 'seeking';

export interface ScreenHandle {
  pause(): void;
}

/** What shows a video: an element for a file, or a frame for another site's player. */
export interface ScreenProps {
  ref: Ref<ScreenHandle>;
  video: Video;
  onPlaying(playing: boolean): void;
  onEnded(): void;
  onError(phase: Phase): void;
  /** She jumped in a video that allows none, and it has gone back. */
  onJump(): void;
}

/** With no seeking, a jump may land within the first seconds, and any other goes back to 1. */
export const FREE_SECONDS = 2;
export const BACK_TO_SECONDS = 1;
