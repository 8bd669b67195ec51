import { useLingui } from '@lingui/react/macro';
import { Link, useRouter, useRouterState } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { placesOn } from '#client/widgets/site/places.ts';
import styles from './breadcrumb.module.css';
import { tabs } from './tabs.ts';

/** The way back up from a screen under `/content`. */
export function Breadcrumb(): ReactElement | null {
  const { t, i18n } = useLingui();
  const { routesByPath } = useRouter();
  // The path of the screen that is showing, not of one that is still loading.
  const pathname = useRouterState({ select: ({ matches }) => matches.at(-1)?.pathname ?? '' });
  if (!pathname.startsWith('/content/')) return null;
  const root = [tabs.calm, tabs.more].find(({ holds }) => holds.test(pathname)) ?? tabs.today;
  return (
    <nav aria-label={t`You are here`} className={styles.breadcrumb}>
      <ol>
        <li>
          <Link to={root.to}>{t(root.name)}</Link>
        </li>
        {placesOn(pathname).map(({ name, path }) => (
          <li key={path}>
            <ChevronRight />
            {path in routesByPath ? (
              <Link to={path} activeOptions={{ exact: true, includeSearch: false }}>
                {i18n._(name)}
              </Link>
            ) : (
              i18n._(name)
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}
