import { Store } from '#client/state/store.ts';

export interface Prompt {
  /** `blinking` can be declined and still go on; `flashing` cannot. */
  about: 'calibration' | 'calibrated' | 'blinking' | 'flashing';
  /** What to do once she has answered. */
  goOn?: () => void;
}

/** Asks for calibration, or about flashing, before a tool starts. It shows over any screen. */
export const prompt = new Store<Prompt | undefined>(undefined);
