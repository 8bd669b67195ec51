import { Store } from '#client/state/store.ts';
import { closeOnBack } from './overlays.ts';

/** The modals that are open, the topmost last. All that is outside that one is inert. */
export const openDialogs = new Store<HTMLDialogElement[]>([]);

/** A phone's keyboard covers the bottom of the page without making it shorter. */
function keepAboveKeyboard(dialog: HTMLDialogElement, signal: AbortSignal): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const follow = (): void => {
    // Zooming in shortens the view too.
    const isCovered = viewport.scale < 1.01 && viewport.height < innerHeight - 1;
    dialog.toggleAttribute('data-keyboard', isCovered);
    dialog.style.setProperty('--view-top', `${viewport.offsetTop}px`);
    dialog.style.setProperty('--view-height', `${viewport.height}px`);
  };
  for (const type of ['resize', 'scroll']) viewport.addEventListener(type, follow, { signal });
  follow();
}

/** Shows a dialog as a modal until the returned function is called. Back sends it a `close` event. */
export function showModal(dialog: HTMLDialogElement): () => void {
  const shown = new AbortController();
  keepAboveKeyboard(dialog, shown.signal);
  dialog.showModal();
  openDialogs.set([...openDialogs.get(), dialog]);
  const forget = closeOnBack(() => dialog.close());
  return () => {
    shown.abort();
    forget();
    openDialogs.set(openDialogs.get().filter((other) => other !== dialog));
    // Closing before it leaves the page gives focus back to what opened it.
    dialog.close();
  };
}
