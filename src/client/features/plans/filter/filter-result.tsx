import { Trans, useLingui } from '@lingui/react/macro';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { countParts } from '#domain/documents/size.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Aspect, Plan } from '#domain/plans/plan.ts';

/** Says how much of the plan a filter leaves. */
export function FilterResult({ plan, aspects }: { plan: Plan; aspects: Aspect[] }): ReactElement {
  const { t } = useLingui();
  const total = countParts(plans.lists, plan, 'actions');
  const shown = countParts(plans.lists, { aspects }, 'actions');
  return (
    <div role="status">
      {aspects.length ? (
        <Hint>
          <Trans>
            Actions shown: {shown} of {total}
          </Trans>
        </Hint>
      ) : (
        <EmptyState icon={SearchX} title={t`No action matches the filter`}>
          <Trans>Change the filter, or reset it to see the whole plan.</Trans>
        </EmptyState>
      )}
    </div>
  );
}
