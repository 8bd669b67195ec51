import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Shown } from '#client/offline/views.ts';
import { ConfirmDialog } from '#client/ui/dialog.tsx';
import { useLeaveShare } from './use-leave-share.ts';

interface LeaveDialogProps {
  doc: Shown;
  name: string;
  onLeaving?: () => void;
  onClose: () => void;
}

/** Asks before a recipient gives up her share of a document. */
export function LeaveDialog({ doc, name, onLeaving, onClose }: LeaveDialogProps): ReactElement {
  const { t } = useLingui();
  const leave = useLeaveShare();
  function confirm(): void {
    void leave(doc);
    onLeaving?.();
  }
  return (
    <ConfirmDialog
      title={t`Remove this from your list?`}
      action={t`Remove`}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Trans>
        Its owner keeps “{name}”. You will not see it until it is shared with you again.
      </Trans>
    </ConfirmDialog>
  );
}
