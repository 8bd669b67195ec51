import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { usePortalAccess } from '#client/data/use-me.ts';
import { Page } from '#client/ui/page.tsx';
import { DeleteCard } from './delete-card.tsx';
import { ExportCard } from './export-card.tsx';
import { ImportCard } from './import-card.tsx';
import { SharesCard } from './shares-card.tsx';

/** Open without a subscription too, but for import, which writes documents. */
export function OwnDataScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page title={t`Your data`} intro={t`What you write here is yours, subscribed or not.`}>
      <ExportCard />
      {usePortalAccess() && <ImportCard />}
      <SharesCard />
      <DeleteCard />
    </Page>
  );
}
