import { createRouter } from '@tanstack/react-router';
import { historyWithOverlays } from './back-button.ts';
import { routeTree } from './routes.gen.ts';
import { CrashScreen, NotFoundScreen } from './start-failures.tsx';

export const router = createRouter({
  routeTree,
  history: historyWithOverlays(),
  notFoundMode: 'root',
  scrollRestoration: true,
  defaultNotFoundComponent: NotFoundScreen,
  defaultErrorComponent: CrashScreen,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
  interface StaticDataRouteOption {
    /** A screen inside the signed-in frame that a visitor may see too. */
    isPublic?: boolean;
  }
}
