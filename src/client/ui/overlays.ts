import { Store } from '#client/state/store.ts';

/** How to close each open dialog and menu, the topmost last. */
export const overlays = new Store<(() => void)[]>([]);

/** Makes Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  overlays.set([...overlays.get(), close]);
  return () => overlays.set(overlays.get().filter((other) => other !== close));
}
