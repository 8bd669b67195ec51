import { useLingui } from '@lingui/react/macro';
import { Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import { repeatText } from '#domain/plans/schedules/repeat-text.ts';
import type { Scheduled } from '#domain/plans/schedules/schedule.ts';

/** Opens the choice of a schedule, and says the one that is chosen. */
export function RepeatButton({
  of,
  onClick,
}: {
  of: Scheduled;
  onClick: () => void;
}): ReactElement {
  const { t, i18n } = useLingui();
  return (
    <Button icon={Repeat} aria-haspopup="dialog" onClick={onClick}>
      <bdi style={{ overflowWrap: 'anywhere' }}>{repeatText(of, i18n) || t`Make it repeat`}</bdi>
    </Button>
  );
}
