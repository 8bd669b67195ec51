import { QueryClientProvider } from '@tanstack/react-query';
import { Outlet, useMatches } from '@tanstack/react-router';
import { type ReactElement, useLayoutEffect } from 'react';
import { session } from '#client/data/session.ts';
import { useBuiltIn } from '#client/data/use-documents.ts';
import { useFormatPreferences } from '#client/data/use-format-preferences.ts';
import { useIsWhole, WorkspaceContext } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { Redirect } from '#client/ui/redirect.tsx';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { AffirmationHost } from './affirmation/affirmation-host.tsx';

function Theme(): null {
  useFormatPreferences();
  const { theme } = useBuiltIn(preferences).data;
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = theme;
    return () => void delete dataset.theme;
  }, [theme]);
  return null;
}

/** Only Today can be drawn before the workspace is whole. */
function Screen(): ReactElement | null {
  const isToday = useMatches({ select: (all) => all.at(-1)?.fullPath === '/portal' });
  return useIsWhole() || isToday ? <Outlet /> : null;
}

/** Gives its screens the signed-in user's workspace, and remounts them for another user. */
export function SignedIn(): ReactElement {
  const { workspace } = useStore(session);
  const isPublic = useMatches({ select: (all) => all.at(-1)?.staticData.isPublic });
  const isLogout = useMatches({ select: (all) => all.at(-1)?.fullPath === '/logout' });
  if (!workspace) return isPublic ? <Outlet /> : <Redirect to={isLogout ? '/' : '/login'} />;
  return (
    <WorkspaceContext key={workspace.account.storage} value={workspace}>
      <QueryClientProvider client={workspace.queries}>
        <Theme />
        <Screen />
        <AffirmationHost />
      </QueryClientProvider>
    </WorkspaceContext>
  );
}
