import { useLingui } from '@lingui/react/macro';
import {
  Download,
  ListMusic,
  LogOut,
  RefreshCw,
  Settings,
  ShieldCheck,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useMe, useRenewalDue } from '#client/data/use-me.ts';
import { Avatar } from '#client/ui/avatar.tsx';
import { Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { InstallCard } from '#client/widgets/install/install-card.tsx';
import { RenewalDot } from '#client/widgets/shell/renewal-dot.tsx';

/** The phone's menu: all that the header holds on a wide screen, and more. */
export function MoreScreen(): ReactElement {
  const { t } = useLingui();
  const { name, email, picture, isAdmin } = useMe();
  const settingsHint = useRenewalDue()
    ? t`Your subscription ends soon`
    : t`Profile, password, devices and theme`;
  return (
    <Page title={t`More`}>
      <Row>
        <Avatar name={name} picture={picture} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <Hint>
            <bdi dir="ltr">{email}</bdi>
          </Hint>
        </div>
      </Row>
      <Tiles
        tiles={[
          {
            to: '/settings',
            icon: Settings,
            label: t`Settings`,
            hint: settingsHint,
            mark: <RenewalDot />,
          },
          {
            to: '/content/playlists',
            icon: ListMusic,
            label: t`Playlists`,
            hint: t`Gather tracks and download them`,
          },
          {
            to: '/downloads',
            icon: Download,
            label: t`Downloads`,
            hint: t`What plays with no network`,
          },
          { to: '/sync', icon: RefreshCw, label: t`Sync`, hint: t`What waits, and what needs you` },
          { to: '/trash', icon: Trash2, label: t`Trash`, hint: t`Restore what you deleted` },
          isAdmin && {
            to: '/admin/orders',
            icon: ShieldCheck,
            label: t`Admin`,
            hint: t`Orders and site settings`,
          },
          {
            to: '/logout',
            icon: LogOut,
            label: t`Log out`,
            hint: t`Remove your data from this device`,
          },
        ]}
      />
      <InstallCard />
    </Page>
  );
}
