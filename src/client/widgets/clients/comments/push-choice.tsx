import { useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askToNotify, canPush, saveReminder, useReminder } from '#client/data/reminder.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import type { ReminderReply } from '#domain/today/reminders/reminder.ts';

/** Turns this device's notifications of comments on or off. Nothing where it cannot have them. */
export function PushChoice(): ReactElement | null {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const { data } = useReminder(canPush);
  const flip = useMutation({
    mutationFn: async ({ publicKey, reminder }: ReminderReply) =>
      saveReminder(
        workspace,
        await askToNotify(publicKey),
        reminder?.time ?? null,
        !reminder?.comments,
      ),
  });
  if (!data) return null;
  return (
    <div>
      <Checkbox
        label={t`Notify me of comments on this device`}
        checked={Boolean(data.reminder?.comments) !== flip.isPending}
        onChange={() => flip.isPending || flip.mutate(data)}
      />
      <Failure error={flip.error} />
    </div>
  );
}
