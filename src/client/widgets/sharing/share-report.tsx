import { Trans, useLingui } from '@lingui/react/macro';
import { CircleCheck, CircleX, Info, type LucideIcon, Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Digits } from '#client/i18n/digits.tsx';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import { Notice, type Tone } from '#client/ui/notice.tsx';
import type { Report } from './use-share-sender.ts';

interface GroupProps {
  tone: Tone;
  icon: LucideIcon;
  label: string;
  /** The addresses, or just how many there are. */
  of: string[] | number;
}

function Group({ tone, icon, label, of }: GroupProps): ReactElement | null {
  const [count, emails] = typeof of === 'number' ? [of, []] : [of.length, of];
  if (count === 0) return null;
  return (
    <Notice tone={tone} icon={icon}>
      <h3>
        {label}: <Digits>{count}</Digits>
      </h3>
      {emails.length > 0 && (
        <ul aria-label={label}>
          {emails.map((email) => (
            <li key={email}>
              <bdi dir="ltr">{email}</bdi>
            </li>
          ))}
        </ul>
      )}
    </Notice>
  );
}

export function ShareReport({
  report: { way, result },
  onClose,
}: {
  report: Report;
  onClose: () => void;
}): ReactElement {
  const { t } = useLingui();
  const [fresh, old, invalid] =
    way === 'all'
      ? [result.newSharesCount, result.alreadySharedCount, 0]
      : [
          result.validAccessorEmails,
          result.alreadySharedAccessorEmails,
          result.invalidAccessorEmails,
        ];
  const [freshLabel, oldLabel] =
    way === 'copy'
      ? [t`Copies sent`, t`A copy was already waiting`]
      : [t`Newly shared`, t`Already shared`];
  return (
    <Dialog title={t`Sharing results`} onClose={onClose}>
      <Group tone="good" icon={CircleCheck} label={freshLabel} of={fresh} />
      {way === 'copy' && (
        <Group tone="good" icon={Mail} label={t`Invited`} of={result.invitedEmails ?? []} />
      )}
      <Group tone="warning" icon={Info} label={oldLabel} of={old} />
      <Group tone="error" icon={CircleX} label={t`No account has this address`} of={invalid} />
      <Button variant="primary" onClick={onClose} data-autofocus>
        <Trans context="button">Done</Trans>
      </Button>
    </Dialog>
  );
}
