import { Trans } from '@lingui/react/macro';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '#client/ui/notice.tsx';
import { endsBeforeStart } from '#domain/plans/action-dates.ts';
import type { Action } from '#domain/plans/plan.ts';

/** No form allows such dates, but two devices' edits or a program's call can make them. */
export function DatesWarning({ action }: { action: Action }): ReactElement | null {
  if (!endsBeforeStart(action)) return null;
  return (
    <Badge tone="warning">
      <TriangleAlert /> <Trans>Ends before it starts</Trans>
    </Badge>
  );
}
