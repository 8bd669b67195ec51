import { Trans, useLingui } from '@lingui/react/macro';
import { Send, Share2 } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { useMe } from '#client/data/use-me.ts';
import { Button } from '#client/ui/button.tsx';
import { Checkbox } from '#client/ui/checkbox.tsx';
import { Choice } from '#client/ui/choice.tsx';
import { Hint, Stack } from '#client/ui/layout.tsx';
import type { SharePermission } from '#domain/sharing/share.ts';
import { termsOf } from '#domain/sharing/terms.ts';
import { AddressField } from './address-field.tsx';
import { useAddressList } from './use-address-list.ts';
import type { Entity } from './use-share-queries.ts';
import { type Sending, type Sent, useShareSender } from './use-share-sender.ts';

type Gift = SharePermission | 'copy';

function GiftHint({ gift }: { gift: Gift }): ReactElement {
  return (
    <Hint>
      {gift === 'read' && <Trans>They see it as it changes, and can change nothing.</Trans>}
      {gift === 'update' && (
        <Trans>You all work on the same one. Only you can delete it or share it.</Trans>
      )}
      {gift === 'copy' && (
        <Trans>
          Each person accepts a private copy of it as it is now. You do not see their changes, and
          they do not get yours.
        </Trans>
      )}
    </Hint>
  );
}

export function ShareForm({
  entity,
  onSent,
}: {
  entity: Entity;
  onSent: (sent: Sent) => void;
}): ReactElement {
  const { t } = useLingui();
  const { isAdmin } = useMe();
  const { readOnly, copies, needsApproval } = termsOf(entity.entityName);
  const list = useAddressList(entity.entityId);
  const send = useShareSender(entity);
  const [gift, setGift] = useState<Gift>('read');
  const [allTicked, setAllTicked] = useState(false);
  const [busy, setBusy] = useState(false);
  const toAll = allTicked && gift !== 'copy';

  function sendingNow(): Sending | undefined {
    if (toAll) return { way: 'all', permission: gift };
    const accessorEmails = list.add();
    if (!accessorEmails?.length) return undefined;
    if (gift === 'copy') return { way: 'copy', accessorEmails };
    return { way: 'share', accessorEmails, permission: gift };
  }

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const sending = !busy && sendingNow();
    if (!sending) return;
    setBusy(true);
    const sent = await send(sending);
    setBusy(false);
    if (sent === 'failed') return;
    if (sending.way !== 'all') list.remove(sending.accessorEmails);
    setAllTicked(false);
    onSent(sent);
  }

  const gifts: { value: Gift; label: string }[] = [
    { value: 'read', label: t`View only` },
    { value: 'update', label: t`Can edit` },
  ];
  if (copies) gifts.push({ value: 'copy', label: t`Send each a copy` });
  return (
    <form onSubmit={(event) => void submit(event)}>
      <Stack>
        <AddressField list={list} disabled={toAll} />
        {isAdmin && (
          <Checkbox
            label={t`Share with all active customers`}
            checked={toAll}
            disabled={gift === 'copy'}
            onChange={setAllTicked}
          />
        )}
        <Stack tight>
          {!readOnly && (
            <Choice label={t`Access`} value={gift} options={gifts} onChange={setGift} />
          )}
          <GiftHint gift={gift} />
          {needsApproval && (
            <Hint>
              <Trans>Each person is asked to accept it first.</Trans>
            </Hint>
          )}
        </Stack>
        <Button
          type="submit"
          variant="primary"
          icon={gift === 'copy' ? Send : Share2}
          aria-busy={busy}
          disabled={!toAll && list.added.length === 0 && !list.text.trim()}
        >
          {gift === 'copy' ? <Trans>Send copies</Trans> : <Trans>Share</Trans>}
        </Button>
      </Stack>
    </form>
  );
}
