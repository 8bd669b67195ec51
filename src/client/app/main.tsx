import '#client/ui/base.css';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { type ReactElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchInstallation } from '#client/data/installation.ts';
import { session, startSession } from '#client/data/session.ts';
import { siteQueries } from '#client/data/site.ts';
import { startLanguage } from '#client/i18n/language.ts';
import { stalls } from '#client/offline/stalls.ts';
import { appRoot } from '#client/ui/app-root.ts';
import { ignoreDoubleTaps } from '#client/ui/double-taps.ts';
import { ignoreInputMethodKeys } from '#client/ui/input-method.ts';
import { keepFocus } from '#client/ui/keep-focus.ts';
import { Toasts } from '#client/ui/toast.tsx';
import { loadPolyfills } from './polyfills.ts';
import { firstScreenShown, opensOnToday, router } from './router.ts';
import { InsecureScreen, NoStorageScreen, StalledScreen } from './start-failures.tsx';

async function firstScreen(): Promise<ReactElement> {
  if (!isSecureContext) return <InsecureScreen />;
  try {
    const todayShown = opensOnToday ? firstScreenShown() : undefined;
    watchInstallation(todayShown);
    await startSession(todayShown);
    // Sooner than the route's own redirect.
    if (location.pathname === '/' && session.get().workspace) router.history.replace('/portal');
    return <RouterProvider router={router} />;
  } catch (error) {
    // A part of the app that did not load is no fault of storage. boot.js reports it.
    if (error instanceof TypeError) throw error;
    return <NoStorageScreen />;
  }
}

async function start(): Promise<void> {
  const root = createRoot(appRoot());
  const canDraw = Promise.all([startLanguage(), loadPolyfills()]);
  async function show(screen: ReactElement): Promise<void> {
    await canDraw;
    root.render(
      <StrictMode>
        <I18nProvider i18n={i18n}>
          <QueryClientProvider client={siteQueries}>{screen}</QueryClientProvider>
          <Toasts />
        </I18nProvider>
      </StrictMode>,
    );
  }
  ignoreDoubleTaps();
  ignoreInputMethodKeys();
  keepFocus();
  const stopWatching = stalls.subscribe(() => void (stalls.get() && show(<StalledScreen />)));
  await show(await firstScreen().finally(stopWatching));
}

// boot.js has looked at the browser.
if (!appRoot().hasAttribute('data-unsupported')) void start();
