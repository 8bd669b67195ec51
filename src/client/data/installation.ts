import { Store } from '#client/state/store.ts';

declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

export interface Installation {
  /** Whether the worker holds the whole app and serves this page, so that it needs no network. */
  cached: boolean;
  /** Opens the browser's install dialog, where it offers one. */
  prompt: (() => void) | undefined;
  /** Takes a new version, when one is waiting. */
  update: (() => void) | undefined;
}

export const installation = new Store<Installation>({
  cached: false,
  prompt: undefined,
  update: undefined,
});

const UPDATE_CHECK_MS = 60 * 60_000;

export function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches ||
    ('standalone' in navigator && navigator.standalone === true)
  );
}

/** Safari and an installed app share no storage, so a download made here would not be there. */
export function isIosBrowser(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad says that it is a Mac.
  const ios =
    /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  return ios && !isInstalled();
}

async function registerWorker(after?: Promise<void>): Promise<void> {
  installation.patch({ cached: navigator.serviceWorker.controller !== null });
  await after;
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('/worker.js');
  const reload = (): void => location.reload();
  const isServed = (): boolean => installation.get().cached;
  let accepted = false;
  workbox.addEventListener('waiting', () => {
    const update = (): void => {
      accepted = true;
      workbox.messageSkipWaiting();
    };
    if (isServed()) installation.patch({ update });
  });
  // Only the tab that said yes reloads. Another may be playing, or being typed in.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (accepted) reload();
    else installation.patch(isServed() ? { update: reload } : { cached: true });
  });
  await workbox.register();
  void navigator.serviceWorker.ready.then(({ active }) => {
    if (!isServed()) active?.postMessage({ type: 'CLAIM' });
  });

  // An installed app can stay open for weeks without loading a page.
  const check = (): void => void (document.hidden || workbox.update().catch(() => undefined));
  document.addEventListener('visibilitychange', check);
  setInterval(check, UPDATE_CHECK_MS);
}

/** The worker is looked for only `after` that. */
export function watchInstallation(after?: Promise<void>): void {
  window.addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    const prompt = (): void => {
      installation.patch({ prompt: undefined });
      void event.prompt();
    };
    installation.patch({ prompt });
  });
  window.addEventListener('appinstalled', () => installation.patch({ prompt: undefined }));
  // Where a worker is refused the app still runs, and the home screen says that it is not ready.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    registerWorker(after).catch(() => undefined);
}
