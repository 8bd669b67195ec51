import { Store } from '#client/state/store.ts';

/** Safari puts off printing for as long as a stream is open, so the poke stream closes meanwhile. */
export const isPrinting = new Store(false);
