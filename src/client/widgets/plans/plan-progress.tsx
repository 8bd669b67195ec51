import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { ProgressBar } from '#client/ui/progress.tsx';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';
import { fractionOf, progressOf, progressText } from '#domain/plans/progress.ts';
import type { Viewer } from '#domain/plans/viewer.ts';

export function PlanProgress({ plan, viewer }: { plan: Plan; viewer: Viewer }): ReactElement {
  const { t, i18n } = useLingui();
  const progress = progressOf(goalsOf(plan), viewer);
  return (
    <Stack tight>
      <Hint>{progressText(progress, i18n)}</Hint>
      <ProgressBar label={t`Progress`} fraction={fractionOf(progress)} />
    </Stack>
  );
}
