import { Store } from '#client/state/store.ts';

/** The player, or a video. */
export interface Sounder {
  /** A video's title, for the lock screen. */
  title?: string;
  pause(): void;
}

/** What sounded last in this tab, for as long as it is on the page. */
export const lastSounder = new Store<Sounder | undefined>(undefined);

const tabs = new BroadcastChannel('masar-sound');
tabs.onmessage = () => lastSounder.get()?.pause();

/** Pauses whatever else is sounding, in this tab or another. */
export function takeSound(sounder: Sounder): void {
  const other = lastSounder.get();
  lastSounder.set(sounder);
  if (other !== sounder) other?.pause();
  tabs.postMessage('taken');
}

export function releaseSound(sounder: Sounder): void {
  if (lastSounder.get() === sounder) lastSounder.set(undefined);
}
