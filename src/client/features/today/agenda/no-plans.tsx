import { Trans } from '@lingui/react/macro';
import type { ComponentProps, ReactElement } from 'react';
import { useFirstSyncPending } from '#client/data/use-documents.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Spinner } from '#client/ui/progress.tsx';

/** For a screen that draws on plans, while she has none. */
export function NoPlans(words: Omit<ComponentProps<typeof EmptyState>, 'action'>): ReactElement {
  if (useFirstSyncPending()) return <Spinner />;
  const start = (
    <ButtonLink to="/content/preparation/salplan" variant="primary">
      <Trans>Make your first plan</Trans>
    </ButtonLink>
  );
  return <EmptyState {...words} action={start} />;
}
