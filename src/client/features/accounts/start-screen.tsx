import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { isInstalled } from '#client/data/installation.ts';
import { fetchSettings } from '#client/data/site.ts';
import { Logo } from '#client/ui/logo.tsx';
import styles from './start-screen.module.css';

const PATIENCE_MS = 3000;

/** Shows the logo while it finds out whether the operator has a landing site for a visitor. */
export function StartScreen(): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    let waiting = true;
    function leave(landingUrl?: string | null): void {
      if (!waiting) return;
      waiting = false;
      // The installed app has no way back from another site, and this page itself would be a loop.
      const isUsable =
        landingUrl && !isInstalled() && new URL(landingUrl).href !== `${location.origin}/`;
      if (isUsable) location.replace(landingUrl);
      else void navigate({ to: '/login', replace: true });
    }
    const timer = setTimeout(leave, PATIENCE_MS);
    fetchSettings().then(
      ({ landingUrl }) => leave(landingUrl),
      () => leave(),
    );
    return () => {
      waiting = false;
      clearTimeout(timer);
    };
  }, [navigate]);
  return (
    <main className={styles.start}>
      <Logo size={96} />
    </main>
  );
}
