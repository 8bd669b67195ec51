import { createBrowserHistory, type RouterHistory } from '@tanstack/react-router';
import { overlays } from '#client/ui/overlays.ts';

interface Entry {
  href: string;
  /** The router numbers its entries. An overlay's entry has the number of the one below it. */
  state: { __TSR_index?: number; isOverlay?: boolean } | null;
}

function currentEntry(): Entry {
  return { href: location.href, state: history.state };
}

/** The prototype's methods, since the router listens to those on `history`. */
function write(method: 'pushState' | 'replaceState', from: Entry, isOverlay: boolean): void {
  History.prototype[method].call(history, { ...from.state, isOverlay }, '', from.href);
}

/**
 * The router's history, in which Back closes the top overlay. An overlay gets a second entry for its
 * screen, which the router never hears of. That entry stays when the overlay is closed some other way,
 * and Back then passes over it: removing it would take a `history.back()`, which can cancel a page load.
 */
export function historyWithOverlays(): RouterHistory {
  // A browser with `CloseWatcher` closes dialogs and menus on the system's Back by itself.
  if ('CloseWatcher' in window && /Android/.test(navigator.userAgent))
    return createBrowserHistory();
  // Before the router's own listener: Chromium calls those of `window` in the order of their adding.
  addEventListener('popstate', onTraversal);
  const router = createBrowserHistory();
  let last = currentEntry();
  let isReturning = false;
  const isSameScreen = (): boolean => last.state?.__TSR_index === history.state?.__TSR_index;

  function keepEntry(): void {
    router.flush();
    if (!history.state?.isOverlay && !isReturning) {
      if (last.state?.isOverlay && isSameScreen()) write('replaceState', currentEntry(), true);
      else if (overlays.get().length) write('pushState', currentEntry(), true);
    }
    last = currentEntry();
  }

  function onTraversal(event: PopStateEvent): void {
    const isForward = Boolean(history.state?.isOverlay);
    const isOurs = isSameScreen() && isForward !== Boolean(last.state?.isOverlay);
    isReturning = false;
    if (isOurs) {
      event.stopImmediatePropagation();
      // The screen may have replaced its address since this entry was written.
      write('replaceState', last, isForward);
    }
    last = currentEntry();
    if (!isOurs || isForward) return;
    const close = overlays.get().at(-1);
    if (!close) return history.back();
    // Browsers skip an entry that is pushed without a tap, so the next overlay takes the old one.
    isReturning = overlays.get().length > 1;
    if (isReturning) history.forward();
    close();
  }

  overlays.subscribe(() => queueMicrotask(keepEntry));
  router.subscribe(() => queueMicrotask(keepEntry));
  return router;
}
