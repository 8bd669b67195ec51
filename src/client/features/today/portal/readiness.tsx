import { Trans } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { ChevronRight, PlaneTakeoff } from 'lucide-react';
import type { ReactElement } from 'react';
import { installation } from '#client/data/installation.ts';
import { useCatalogue, useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useMissingPictures } from '#client/data/use-missing-pictures.ts';
import { useSync } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useStore } from '#client/state/use-store.ts';
import { picturesOf } from '#domain/catalogue/tracks.ts';
import styles from './portal-screen.module.css';

export function Readiness(): ReactElement {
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
