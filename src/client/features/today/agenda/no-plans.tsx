import { Trans } from '@lingui/react/macro';
import type { ComponentProps, ReactElement } from 'react';
import { ButtonLink } from '#client/ui/button.tsx';
import { NoDocuments } from '#client/widgets/documents/no-documents.tsx';

/** For a screen that draws on plans, while she has none. */
export function NoPlans(words: Omit<ComponentProps<typeof NoDocuments>, 'action'>): ReactElement {
  const start = (
    <ButtonLink to="/content/preparation/salplan" variant="primary">
      <Trans>Make your first plan</Trans>
    </ButtonLink>
  );
  return <NoDocuments {...words} action={start} />;
}
