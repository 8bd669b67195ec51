import { Trans, useLingui } from '@lingui/react/macro';
import { CloudOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Spinner } from '#client/ui/progress.tsx';

const RETRIES = 3;
const RETRY_MS = 1000;

interface CatalogueGateProps {
  /** The screen's own words for when the catalogue cannot be had. */
  failure?: { title: string; text?: string };
  children: ReactNode;
}

/** Shows its children once the catalogue has reached this device. It tries again before it gives up. */
export function CatalogueGate({ failure, children }: CatalogueGateProps): ReactNode {
  const { t } = useLingui();
  const { catalogue } = useWorkspace();
  const status = useCatalogueStatus();
  const [tries, setTries] = useState(0);
  const retrying = status === 'failed' && tries < RETRIES;
  useEffect(() => {
    if (!retrying) return undefined;
    const retry = (): void => void catalogue.revalidate().then(() => setTries(tries + 1));
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [retrying, tries, catalogue]);

  if (status === 'ready') return children;
  if (status === 'loading' || retrying) return <Spinner />;
  const retry = (
    <Button onClick={() => setTries(0)}>
      <Trans>Try again</Trans>
    </Button>
  );
  const title = failure?.title ?? t`The catalogue is not on this device yet`;
  return (
    <div role="alert">
      <EmptyState icon={CloudOff} title={title} action={retry}>
        {failure?.text ?? t`Connect once, and it stays here for when you are offline.`}
      </EmptyState>
    </div>
  );
}
