import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useSecond } from '#client/data/use-now.ts';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { TimeSpan } from '#client/ui/time-span.tsx';

export function Elapsed({ since }: { since: number }): ReactElement {
  const { t } = useLingui();
  return <TimeSpan label={t`Time elapsed`} from={since} to={useSecond()} />;
}

export interface Ended {
  startedAt: number;
  stoppedAt: number;
}

interface StoppedProps {
  title: string;
  active: Ended;
  onClose: () => void;
  children: ReactNode;
}

/** How long a tool was active. */
export function StoppedDialog({ title, active, onClose, children }: StoppedProps): ReactElement {
  const { t } = useLingui();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <TimeSpan label={t`Time elapsed`} from={active.startedAt} to={active.stoppedAt} />
      <Button variant="primary" data-autofocus onClick={onClose}>
        <Trans>OK</Trans>
      </Button>
    </Dialog>
  );
}
