import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { Bell, BellOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import * as v from 'valibot';
import { lastError } from '#client/data/last-error.ts';
import {
  askToNotify,
  canPush,
  endReminder,
  saveReminder,
  useReminder,
} from '#client/data/reminder.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { Button } from '#client/ui/button.tsx';
import { Form } from '#client/ui/form.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { showToast } from '#client/ui/toast.tsx';
import { Failure } from '#client/widgets/site/failure.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { timeOfDay } from '#domain/fields.ts';
import type { ReminderReply } from '#domain/today/reminders/reminder.ts';

function ReminderForm({ publicKey, reminder }: ReminderReply): ReactElement {
  const { t } = useLingui();
  const workspace = useWorkspace();
  const [time, setTime] = useState(reminder?.time ?? '08:00');
  const isTime = v.is(timeOfDay, time);
  const save = useMutation({
    mutationFn: async () => saveReminder(workspace, await askToNotify(publicKey), time),
    onSuccess: () => showToast(t`Saved`),
  });
  const stop = useMutation({ mutationFn: () => endReminder(workspace) });
  const busy = save.isPending || stop.isPending;
  return (
    <Form onSubmit={() => isTime && !busy && save.mutate()}>
      <TextField
        type="time"
        dir="ltr"
        label={t`Time of day`}
        value={time}
        onChange={({ target }) => setTime(target.value)}
        error={isTime ? undefined : t`Choose a time.`}
      />
      {reminder && <Hint>{t`Actions that have a reminder time are sent to this device too.`}</Hint>}
      <Failure error={lastError(save, stop)} />
      <Row>
        {time !== reminder?.time && (
          <Button type="submit" variant="primary" icon={Bell} aria-busy={save.isPending}>
            {reminder?.time ? t`Change the time` : t`Remind me`}
          </Button>
        )}
        {reminder && (
          <Button icon={BellOff} onClick={() => busy || stop.mutate()}>
            <Trans>Stop reminding me</Trans>
          </Button>
        )}
      </Row>
    </Form>
  );
}

export function ReminderCard(): ReactElement {
  const { t } = useLingui();
  const read = useReminder(canPush);
  return (
    <Card aria-label={t`Daily reminder`}>
      <h2>
        <Trans>Daily reminder</Trans>
      </h2>
      <Hint>
        {canPush
          ? t`One notification a day on this device, saying what is due. It follows your time zone.`
          : t`This browser cannot show reminders. On an iPhone, add Masar to the home screen first.`}
      </Hint>
      {canPush && (read.data ? <ReminderForm {...read.data} /> : <LoadState read={read} />)}
    </Card>
  );
}
