import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatMoment } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Hint, Rows } from '#client/ui/layout.tsx';
import { Badge } from '#client/ui/notice.tsx';
import type { SignedInDevice } from '#domain/accounts/sign-in.ts';

interface DeviceListProps {
  devices: SignedInDevice[];
  busy: boolean;
  onLogOut: (id: string) => void;
}

export function DeviceList({ devices, busy, onLogOut }: DeviceListProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  return (
    <Rows>
      {devices.map(({ id, lastUsedAt, current, ...device }) => {
        const name = device.name || t`Unknown device`;
        const when = formatMoment(Date.parse(lastUsedAt), locale);
        return (
          <li key={id}>
            <div>
              <bdi>{name}</bdi>
              <Hint>
                <Trans>Last used {when}</Trans>
              </Hint>
            </div>
            {current ? (
              <Badge tone="good">
                <Trans>This device</Trans>
              </Badge>
            ) : (
              <Button aria-label={t`Log out ${name}`} disabled={busy} onClick={() => onLogOut(id)}>
                <Trans>Log out</Trans>
              </Button>
            )}
          </li>
        );
      })}
    </Rows>
  );
}
