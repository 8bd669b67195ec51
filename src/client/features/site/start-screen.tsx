import { type ReactElement, useEffect, useState } from 'react';
import { isInstalled } from '#client/data/installation.ts';
import { erased, session } from '#client/data/session.ts';
import { fetchSettings, usePublic } from '#client/data/site.ts';
import { chooseLanguage } from '#client/i18n/language.ts';
import { useStore } from '#client/state/use-store.ts';
import { Logo } from '#client/ui/logo.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { locales } from '#domain/locale.ts';
import { firstPage } from '#domain/site/first-page.ts';
import { FirstPageScreen } from './first-page/first-page-screen.tsx';
import styles from './start-screen.module.css';

const TIMEOUT_MS = 3000;

/** Leaves for the operator's landing site. It is true once there is none, or no answer in time. */
function useStaysHere(): boolean {
  const [stays, setStays] = useState(false);
  useEffect(() => {
    let waiting = true;
    function decide(landingUrl?: string | null): void {
      if (!waiting) return;
      waiting = false;
      // A landing address that is this page would load it for ever.
      const url = landingUrl ? new URL(landingUrl) : undefined;
      if (url && url.origin + url.pathname !== `${location.origin}/`) location.replace(url);
      else setStays(true);
    }
    const timer = setTimeout(decide, TIMEOUT_MS);
    fetchSettings().then(
      ({ landingUrl }) => decide(landingUrl),
      () => decide(),
    );
    return () => {
      waiting = false;
      clearTimeout(timer);
    };
  }, []);
  return stays;
}

function Waiting(): ReactElement {
  return (
    <main className={styles.start}>
      <Logo size={96} />
    </main>
  );
}

function LandingOrFirstPage(): ReactElement {
  const stays = useStaysHere();
  const { data, error } = usePublic('/first-page', firstPage);
  useEffect(() => {
    const asked = new URLSearchParams(location.search).get('lang');
    const language = locales.find((each) => each === asked);
    if (language) void chooseLanguage(language);
  }, []);
  if (!stays || !(data || error)) return <Waiting />;
  if (!data?.page) return <Redirect to="/login" />;
  return <FirstPageScreen page={data.page} questions={data.questions} />;
}

/** `/` for someone who is not signed in. */
export function StartScreen(): ReactElement {
  const { workspace } = useStore(session);
  // Login tells of an account that was erased from this device, and offers its unsent work.
  const hasNews = useStore(erased) !== undefined;
  if (workspace) return <Redirect to="/portal" />;
  // The installed app is never sent to a landing site, since it has no Back button.
  return isInstalled() || hasNews ? <Redirect to="/login" /> : <LandingOrFirstPage />;
}
