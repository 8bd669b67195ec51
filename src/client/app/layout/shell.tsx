import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Navigate, Outlet } from '@tanstack/react-router';
import { Ellipsis, Headphones, House, ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePortalAccess } from '#client/data/use-me.ts';
import { Logo } from '#client/ui/logo.tsx';
import { PlayerBar } from '#client/widgets/audio/player-bar.tsx';
import { UpdateNotice } from '#client/widgets/install/update-notice.tsx';
import { LanguageSwitch } from '#client/widgets/shell/language-switch.tsx';
import { SyncIndicator } from '#client/widgets/sync/sync-indicator.tsx';
import { SyncNotices } from '#client/widgets/sync/sync-notices.tsx';
import styles from './shell.module.css';

/** Tells toasts how much of the screen's bottom the player and the bar take. */
function reportSize(dock: HTMLElement | null): (() => void) | undefined {
  if (!dock) return undefined;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty('--dock-size', `${dock.offsetHeight}px`),
  );
  observer.observe(dock);
  return () => {
    observer.disconnect();
    style.removeProperty('--dock-size');
  };
}

function Navigation(): ReactElement {
  const { t } = useLingui();
  return (
    <nav className={styles.navigation} aria-label={t`Main`}>
      <Link to="/portal">
        <House /> <Trans>Home</Trans>
      </Link>
      <Link to="/content/preparation/salplan">
        <ListChecks /> <Trans>Plans</Trans>
      </Link>
      <Link to="/content/frequency">
        <Headphones /> <Trans>Listen</Trans>
      </Link>
      <Link to="/more">
        <Ellipsis /> <Trans>More</Trans>
      </Link>
    </nav>
  );
}

/** Sends a user with no active subscription to where she can get one. */
export function SubscribersOnly(): ReactElement {
  return usePortalAccess() ? <Outlet /> : <Navigate to="/subscription" replace />;
}

/** The frame of the signed-in screens. */
export function Shell(): ReactElement {
  return (
    <div className={styles.shell}>
      <header className={styles.header}>
        <Link to="/portal" className={styles.brand}>
          <Logo size={30} /> <Trans>Masar</Trans>
        </Link>
        <SyncIndicator />
        <LanguageSwitch />
      </header>
      <main className={styles.main}>
        <UpdateNotice />
        <SyncNotices />
        <Outlet />
      </main>
      <div ref={reportSize} className={styles.dock}>
        <PlayerBar />
        <Navigation />
      </div>
    </div>
  );
}
