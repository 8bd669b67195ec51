import { QueryClientProvider } from '@tanstack/react-query';
import { siteQueries } from '#client/data/site.ts';
import '#client/ui/base.css';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { RouterProvider } from '@tanstack/react-router';
import { type ReactElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchInstallation } from '#client/data/installation.ts';
import { session, startSession } from '#client/data/session.ts';
import { startLanguage } from '#client/i18n/language.ts';
import { appRoot } from '#client/ui/app-root.ts';
import { ignoreInputMethodKeys } from '#client/ui/input-method.ts';
import { Toasts } from '#client/ui/toast.tsx';
import { InsecureScreen, NoStorageScreen } from './dead-ends.tsx';
import { router } from './router.ts';

async function firstScreen(): Promise<ReactElement> {
  if (!isSecureContext) return <InsecureScreen />;
  try {
    watchInstallation();
    await startSession();
    // The route would redirect too, but only after drawing an empty page.
    if (session.get().workspace && location.pathname === '/') router.history.replace('/portal');
    return <RouterProvider router={router} />;
  } catch {
    return <NoStorageScreen />;
  }
}

async function start(): Promise<void> {
  const [screen] = await Promise.all([firstScreen(), startLanguage()]);
  createRoot(appRoot()).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <QueryClientProvider client={siteQueries}>{screen}</QueryClientProvider>
        <Toasts />
      </I18nProvider>
    </StrictMode>,
  );
}

ignoreInputMethodKeys();
void start();
