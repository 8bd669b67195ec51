import type { Indicator } from '#client/data/activities.ts';
import { Store } from '#client/state/store.ts';

export interface Video {
  /** A file on this server, or a YouTube or Vimeo address. */
  url: string;
  title: string;
  imageUrl?: string | null;
  /** A WebVTT file in the app's language. */
  captionsUrl?: string | null;
  loop?: boolean;
  /** It must be played from its start. A jump goes back there, and does not count as its end. */
  noSeeking?: boolean;
  onEnded?: () => void | Promise<void>;
  /** The header's indicator that it lights while it plays. */
  indicator?: Indicator;
  /** Where that indicator leads. The screen that it was opened on, unless given. */
  href?: string;
}

export interface OpenVideo extends Video {
  /** A small window that leaves the screen usable, in place of a modal. */
  floating?: boolean;
}

/** The video in the app's one window. */
export const openVideo = new Store<OpenVideo | undefined>(undefined);

const controls = {
  open: (video: OpenVideo): void => openVideo.set({ href: here(), ...video }),
  close: (): void => openVideo.set(undefined),
};

export function here(): string {
  return location.pathname + location.search;
}

export function useVideo(): typeof controls {
  return controls;
}
