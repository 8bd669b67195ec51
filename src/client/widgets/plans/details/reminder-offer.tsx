import { Trans } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Bell } from 'lucide-react';
import type { ReactElement } from 'react';
import { askToNotify, canPush, saveReminder, useReminder } from '#client/data/reminder.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint } from '#client/ui/layout.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';

/** For an action that has a reminder time: turns notifications on, if this device does not get them yet. */
export function ReminderOffer(): ReactElement | null {
  const workspace = useWorkspace();
  const { data } = useReminder(canPush);
  const allow = useMutation({
    mutationFn: async (publicKey: string) =>
      saveReminder(workspace, await askToNotify(publicKey), null),
  });
  if (data?.reminder) return null;
  if (!data) {
    return (
      <Hint>
        {canPush ? (
          <Trans>Reminders need a connection, and notifications turned on in Settings.</Trans>
        ) : (
          <Trans>
            This browser cannot show reminders. On an iPhone, add Masar to the home screen first.
          </Trans>
        )}
      </Hint>
    );
  }
  return (
    <>
      <Failure error={allow.error} />
      <Button
        icon={Bell}
        aria-busy={allow.isPending}
        onClick={() => allow.isPending || allow.mutate(data.publicKey)}
      >
        <Trans>Allow reminders on this device</Trans>
      </Button>
    </>
  );
}
