import { Store } from '#client/state/store.ts';

/** The player, or a video. */
export interface SoundSource {
  /** A video's title, for the lock screen. */
  title?: string;
  pause(): void;
}

/** What sounded last in this tab, for as long as it is on the page. */
export const lastSource = new Store<SoundSource | undefined>(undefined);

const tabs = new BroadcastChannel('masar-sound');
tabs.onmessage = () => lastSource.get()?.pause();

/** Pauses whatever else is sounding, in this tab or another. */
export function takeSound(sounder: SoundSource): void {
  const other = lastSource.get();
  lastSource.set(sounder);
  if (other !== sounder) other?.pause();
  tabs.postMessage('taken');
}

export function releaseSound(sounder: SoundSource): void {
  if (lastSource.get() === sounder) lastSource.set(undefined);
}
