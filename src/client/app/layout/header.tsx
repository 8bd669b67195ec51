import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { BookOpen, GraduationCap, ListMusic, LogOut, Settings } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { usePortalAccess } from '#client/data/use-me.ts';
import { SearchButton } from '#client/features/search/search-button.tsx';
import { ButtonLink } from '#client/ui/button.tsx';
import { Logo } from '#client/ui/logo.tsx';
import { Marked } from '#client/ui/marked.tsx';
import { LanguageSwitch } from '#client/widgets/site/language-switch.tsx';
import styles from './header.module.css';
import { Indicators } from './indicators.tsx';
import { RenewalDot } from './renewal-dot.tsx';
import { SyncIndicator } from './sync-indicator.tsx';

function Bar({ to, children }: { to: '/portal' | '/'; children: ReactNode }): ReactElement {
  return (
    <header className={styles.header}>
      <Link to={to} className={styles.brand}>
        <Logo size={30} /> <Trans>Masar</Trans>
      </Link>
      {children}
    </header>
  );
}

export function VisitorHeader(): ReactElement {
  return (
    <Bar to="/">
      <LanguageSwitch />
      <ButtonLink to="/login">
        <Trans>Log in</Trans>
      </ButtonLink>
    </Bar>
  );
}

/** On a phone the icons are on the More screen instead. */
export function Header(): ReactElement {
  const { t } = useLingui();
  const hasAccess = usePortalAccess();
  const icon = (name: string) => ({ className: styles.icon, title: name });
  return (
    <Bar to="/portal">
      {hasAccess && <Indicators place="header" />}
      <SyncIndicator />
      {hasAccess && <SearchButton className={styles.search} />}
      <LanguageSwitch />
      {hasAccess && (
        <>
          <Link to="/content/playlists" {...icon(t`Playlists`)}>
            <ListMusic />
          </Link>
          <Link to="/content/train" {...icon(t`Training`)}>
            <GraduationCap />
          </Link>
          <Link to="/content/learn" {...icon(t`Learning`)}>
            <BookOpen />
          </Link>
          <Link to="/settings" {...icon(t`Settings`)}>
            <span className="visually-hidden">{t`Settings`}</span>
            <Marked mark={<RenewalDot />}>
              <Settings />
            </Marked>
          </Link>
        </>
      )}
      <Link to="/logout" {...icon(t`Log out`)} data-always={!hasAccess}>
        <LogOut />
      </Link>
    </Bar>
  );
}
