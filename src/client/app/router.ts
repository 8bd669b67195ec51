import { createRouter } from '@tanstack/react-router';
import { historyWithOverlays } from './back-button.ts';
import { routeTree } from './routes.gen.ts';
import { CrashScreen, NotFoundScreen } from './start-failures.tsx';

/** A reload or a return is left out, since it goes back to where she had scrolled. */
export const opensOnToday = ['/', '/portal'].includes(location.pathname) && history.state === null;

export const router = createRouter({
  routeTree,
  history: historyWithOverlays(),
  notFoundMode: 'root',
  scrollRestoration: true,
  defaultNotFoundComponent: NotFoundScreen,
  defaultErrorComponent: CrashScreen,
});

export function firstScreenShown(): Promise<void> {
  return new Promise((resolve) => router.subscribe('onRendered', () => resolve()));
}

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
  interface StaticDataRouteOption {
    /** A screen inside the signed-in frame that a visitor may see too. */
    isPublic?: boolean;
  }
}
