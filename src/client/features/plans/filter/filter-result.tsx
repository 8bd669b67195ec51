import { Trans, useLingui } from '@lingui/react/macro';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { type Aspect, goalsOf, type Plan, progressOf } from '#domain/plans/plan.ts';

/** Says how much of the plan a filter leaves. */
export function FilterResult({ plan, aspects }: { plan: Plan; aspects: Aspect[] }): ReactElement {
  const { t } = useLingui();
  const { total } = progressOf(goalsOf(plan));
  const shown = progressOf(goalsOf({ ...plan, aspects })).total;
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
