import { Trans, useLingui } from '@lingui/react/macro';
import { lazy, type ReactElement, Suspense } from 'react';
import { Card, Hint, Stack } from '#client/ui/layout.tsx';
import { ProgressBar, Spinner } from '#client/ui/progress.tsx';
import { AmountOf, Pace } from '#client/widgets/plans/log-facts.tsx';
import { isFinished, totalOf } from '#domain/plans/log/amounts.ts';
import type { Action } from '#domain/plans/plan.ts';
import type { Viewer } from '#domain/plans/viewer.ts';
import styles from './log.module.css';

const PaceChart = lazy(async () => ({ default: (await import('./pace-chart.tsx')).PaceChart }));

export function TargetCard({ action, viewer }: { action: Action; viewer: Viewer }): ReactElement {
  const { t } = useLingui();
  const { total } = totalOf(action);
  return (
    <Stack>
      <Card aria-label={t`How it is going`}>
        <p className={styles.total}>
          <AmountOf value={total} action={action} />
        </p>
        <ProgressBar label={t`Progress`} fraction={Math.min(total / (action.quantity ?? 1), 1)} />
        <p>{isFinished(action) ? t`Done` : <Pace action={action} viewer={viewer} />}</p>
        {!action.endDate && (
          <Hint>
            <Trans>Give it an end date to see whether you are on pace.</Trans>
          </Hint>
        )}
      </Card>
      {total > 0 && (
        <Suspense fallback={<Spinner />}>
          <PaceChart action={action} today={viewer.today} />
        </Suspense>
      )}
    </Stack>
  );
}
