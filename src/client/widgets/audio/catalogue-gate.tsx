import { Trans, useLingui } from '@lingui/react/macro';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Spinner } from '#client/ui/progress.tsx';

/** Shows its children once the catalogue has reached this device. */
export function CatalogueGate({ children }: { children: ReactNode }): ReactNode {
  const { t } = useLingui();
  const { catalogue } = useWorkspace();
  const status = useCatalogueStatus();
  if (status === 'ready') return children;
  if (status === 'loading') return <Spinner />;
  const retry = (
    <Button onClick={() => void catalogue.revalidate()}>
      <Trans>Try again</Trans>
    </Button>
  );
  return (
    <EmptyState icon={CloudOff} title={t`The catalogue is not on this device yet`} action={retry}>
      <Trans>Connect once, and it stays here for when you are offline.</Trans>
    </EmptyState>
  );
}
