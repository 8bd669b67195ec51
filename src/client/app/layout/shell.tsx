import { Outlet } from '@tanstack/react-router';
import { type ReactElement, type ReactNode, use, useDeferredValue } from 'react';
import { useReminderRefresh } from '#client/data/reminder.ts';
import { useAppBadge } from '#client/data/use-app-badge.ts';
import { usePortalAccess } from '#client/data/use-me.ts';
import { useIsWhole, WorkspaceContext } from '#client/data/use-workspace.ts';
import { AssistantButton } from '#client/features/assistant/assistant-button.tsx';
import { measureDock } from '#client/ui/dock-size.ts';
import { ConsentBanner } from '#client/widgets/site/consent-banner.tsx';
import { Footer } from '#client/widgets/site/footer.tsx';
import { UpdateNotice } from '#client/widgets/site/install/update-notice.tsx';
import { Breadcrumb } from './breadcrumb.tsx';
import { Header, VisitorHeader } from './header.tsx';
import { Navigation } from './navigation.tsx';
import { PlayerBar } from './player/player-bar.tsx';
import styles from './shell.module.css';
import { SyncNotices } from './sync-notices.tsx';

function Reminders(): null {
  useAppBadge();
  useReminderRefresh();
  return null;
}

function WhenWhole({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(useIsWhole()) && children;
}

function UserShell(): ReactElement {
  const hasAccess = usePortalAccess();
  return (
    <div className={styles.shell} data-rail={hasAccess}>
      <WhenWhole>{hasAccess && <Reminders />}</WhenWhole>
      <Header />
      <div className={styles.content}>
        <Breadcrumb />
        <main>
          <UpdateNotice />
          <SyncNotices />
          <Outlet />
        </main>
      </div>
      <WhenWhole>
        <Footer />
      </WhenWhole>
      <div ref={measureDock} className={styles.dock}>
        <ConsentBanner className={styles.consent} />
        <WhenWhole>
          <PlayerBar />
        </WhenWhole>
        {hasAccess && (
          <div className={styles.bar}>
            <Navigation />
            <AssistantButton />
          </div>
        )}
      </div>
    </div>
  );
}

function VisitorShell(): ReactElement {
  return (
    <div className={styles.shell}>
      <VisitorHeader />
      <div className={styles.content}>
        <main>
          <ConsentBanner />
          <UpdateNotice />
          <Outlet />
        </main>
      </div>
      <Footer />
    </div>
  );
}

/** The frame of the portal, and of the pages that anyone may read. */
export function Shell(): ReactElement {
  return use(WorkspaceContext) ? <UserShell /> : <VisitorShell />;
}
