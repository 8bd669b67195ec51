import { Trans, useLingui } from '@lingui/react/macro';
import { useMutation } from '@tanstack/react-query';
import { ListChecks, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useDocuments } from '#client/data/use-documents.ts';
import { useToday } from '#client/data/use-now.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Form } from '#client/ui/form.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import { Select } from '#client/ui/select.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { useRoster } from '#client/widgets/clients/use-roster.ts';
import { ShareReport } from '#client/widgets/sharing/share-report.tsx';
import { useShareCall } from '#client/widgets/sharing/use-share-call.ts';
import { Failure } from '#client/widgets/site/failure.tsx';
import { isCalendarDate } from '#domain/calendar-date.ts';
import { byName } from '#domain/clients/roster-order.ts';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import { addressOf, useOffers } from '../use-offers.ts';
import { type Chosen, ClientPicker } from './client-picker.tsx';
import { type Gift, give } from './give.ts';

interface GiveDialogProps {
  /** The client who starts out chosen. */
  clientId?: string;
  onClose: () => void;
}

export function GiveDialog({ clientId, onClose }: GiveDialogProps): ReactElement {
  const { t } = useLingui();
  const [workspace, call, offers] = [useWorkspace(), useShareCall(), useOffers()];
  const own = useDocuments(plans).filter((doc) => permissionIn(doc) === 'owner' && !isBuiltIn(doc));
  const entries = useRoster()
    .map((entry) => ({ ...entry, email: addressOf(entry, offers) }))
    .sort(byName(useLocale()));
  const [planId, setPlanId] = useState(own.length === 1 ? own[0]?.id : undefined);
  const [startOn, setStartOn] = useState(useToday());
  const [follow, setFollow] = useState(true);
  const [invite, setInvite] = useState(true);
  const [chosen, setChosen] = useState<Chosen>(new Map(clientId ? [[clientId, null]] : []));
  const [tried, setTried] = useState(false);
  const sending = useMutation({ mutationFn: (gift: Gift) => give(workspace, call, gift) });
  const starts = entries.flatMap(({ id, email }) =>
    email && chosen.has(id) ? { email, startOn: chosen.get(id) ?? startOn } : [],
  );

  function submit(): void {
    setTried(true);
    const isReady = starts.length > 0 && starts.every((one) => isCalendarDate(one.startOn));
    if (planId && isReady && !sending.isPending) sending.mutate({ planId, follow, invite, starts });
  }

  if (sending.data)
    return <ShareReport report={{ way: 'copy', result: sending.data }} onClose={onClose} />;
  return (
    <Dialog title={t`Give a programme`} onClose={onClose}>
      <Hint>
        <Trans>
          Each client gets a copy of one of your plans, with its dates moved to their start.
        </Trans>
      </Hint>
      {own.length === 0 ? (
        <ButtonLink to="/content/preparation/salplan" variant="primary" icon={ListChecks}>
          <Trans>Make a plan first</Trans>
        </ButtonLink>
      ) : (
        <Form onSubmit={submit}>
          <Select
            label={t`Plan`}
            value={planId ?? ''}
            error={tried && !planId ? t`Choose a plan.` : undefined}
            onChange={({ target }) => setPlanId(target.value)}
          >
            {!planId && <option value="" />}
            {own.map(({ id, data }) => (
              <option key={id} value={id}>
                {data.name}
              </option>
            ))}
          </Select>
          <TextField
            type="date"
            dir="ltr"
            label={t`Start date`}
            value={startOn}
            onChange={({ target }) => setStartOn(target.value)}
          />
          <ClientPicker {...{ entries, chosen, startOn }} onChange={setChosen} />
          <Stack tight>
            <Checkbox
              label={t`Ask to follow their progress`}
              checked={follow}
              onChange={setFollow}
            />
            <Checkbox
              label={t`Invite those who have no account, by e-mail`}
              checked={invite}
              onChange={setInvite}
            />
          </Stack>
          <Failure error={sending.error} />
          <Button
            type="submit"
            variant="primary"
            icon={Send}
            aria-busy={sending.isPending}
            disabled={starts.length === 0}
          >
            <Trans>Send copies</Trans>
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
