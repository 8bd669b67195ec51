import { Trans, useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { ChevronRight, PlaneTakeoff } from 'lucide-react';
import type { ReactElement } from 'react';
import { installation } from '#client/data/installation.ts';
import { useCatalogue, useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useMe } from '#client/data/use-me.ts';
import { useMissingPictures } from '#client/data/use-missing-pictures.ts';
import { useToday } from '#client/data/use-now.ts';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { formatDay } from '#client/i18n/format-date.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { Stack } from '#client/ui/layout.tsx';
import { useDocumentTitle } from '#client/ui/page.tsx';
import { InstallCard } from '#client/widgets/site/install/install-card.tsx';
import { picturesOf } from '#domain/catalogue/tracks.ts';
import { Today } from '../today.tsx';
import { Menus } from './menus.tsx';
import styles from './portal-screen.module.css';

function Readiness(): ReactElement {
  const { cached } = useStore(installation);
  const hasCatalogue = useCatalogueStatus() === 'ready';
  const { lastSyncAt } = useSync();
  const { refused } = useWorkspace().pictures;
  const missing = useMissingPictures(picturesOf(useCatalogue()));
  const isReady = cached && hasCatalogue && lastSyncAt && missing?.every((url) => refused.has(url));
  return (
    <Link to="/flight" className={styles.readiness}>
      <PlaneTakeoff />
      {!missing && <Trans>Checking this device…</Trans>}
      {missing && isReady && <Trans>Ready to work offline</Trans>}
      {missing && !isReady && <Trans>Not ready to work offline yet</Trans>}
      <ChevronRight />
    </Link>
  );
}

export function PortalScreen(): ReactElement {
  const { t } = useLingui();
  const { name } = useMe();
  const date = formatDay(useToday(), useLocale());
  useDocumentTitle(t`Home`);
  return (
    <Stack className={styles.portal}>
      <div className={styles.hero}>
        <svg viewBox="0 0 200 120" preserveAspectRatio="xMaxYMax meet" aria-hidden>
          <circle cx={150} cy={36} r={17} fill="#ffd98a" />
          <path d="M0 120C50 96 70 58 118 58s52 22 82 8v54z" fill="#2a52b3" />
          <path d="M40 120c50-8 90-42 160-30v30z" fill="#3566d1" />
          <path
            d="M104 122c44-16 58-24 38-33s-22-18 2-26"
            fill="none"
            stroke="#fff"
            strokeWidth={3}
            strokeLinecap="round"
            strokeDasharray="0.5 7"
          />
        </svg>
        <p className={styles.date}>{date}</p>
        <h1>
          <Trans>
            Welcome, <bdi>{name}</bdi>
          </Trans>
        </h1>
        <Readiness />
      </div>
      <Today />
      <Menus />
      <InstallCard />
    </Stack>
  );
}
