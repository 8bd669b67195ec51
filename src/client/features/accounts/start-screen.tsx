import { useNavigate } from '@tanstack/react-router';
import { type ReactElement, useEffect } from 'react';
import { isInstalled } from '#client/data/installation.ts';
import { fetchSettings } from '#client/data/site.ts';
import { Logo } from '#client/ui/logo.tsx';
import styles from './start-screen.module.css';

const TIMEOUT_MS = 3000;

/** Shows the logo while it finds out whether the operator has a landing site for a visitor. */
export function StartScreen(): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    let waiting = true;
    function leave(landingUrl?: string | null): void {
      if (!waiting) return;
      waiting = false;
      // The installed app is never sent to the landing site, since it has no Back button. Nor is a
      // landing address that is this page.
      const isUsable =
        landingUrl && !isInstalled() && new URL(landingUrl).href !== `${location.origin}/`;
      if (isUsable) location.replace(landingUrl);
      else void navigate({ to: '/login', replace: true });
    }
    const timer = setTimeout(leave, TIMEOUT_MS);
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
