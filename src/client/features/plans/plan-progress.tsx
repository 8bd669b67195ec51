import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { goalsOf, type Plan, progressOf } from '#domain/plans/plan.ts';

export function PlanProgress({ plan }: { plan: Plan }): ReactElement {
  const { t } = useLingui();
  const { done, total } = progressOf(goalsOf(plan));
  return (
    <Stack tight>
      <Hint>
        {total ? (
          <Trans>
            Actions done: {done} of {total}
          </Trans>
        ) : (
          <Trans>No actions yet</Trans>
        )}
      </Hint>
      <ProgressBar label={t`Progress`} fraction={total && done / total} />
    </Stack>
  );
}
