import { Trans, useLingui } from '@lingui/react/macro';
import { Footprints, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { NoPlans } from './agenda/no-plans.tsx';

/** For a user with no plan. */
export function FirstStep(): ReactElement {
  const { t } = useLingui();
  return (
    <NoPlans icon={Footprints} title={t`Take the first step`}>
      <Trans>
        Turn one thing that matters into a few actions. Each day, those that are due wait here.
      </Trans>
    </NoPlans>
  );
}

export function ClearDay(): ReactElement {
  const { t } = useLingui();
  return (
    <EmptyState icon={Sun} title={t`Nothing is due`}>
      <Trans>An action appears here once it starts, or when its end date is near.</Trans>
    </EmptyState>
  );
}
