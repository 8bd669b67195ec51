import { useLingui } from '@lingui/react/macro';
import {
  BookOpen,
  ChartColumn,
  FolderLock,
  GraduationCap,
  Info,
  LogOut,
  NotebookPen,
  PlaneTakeoff,
  RefreshCw,
  Settings,
  ShieldCheck,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useMe, useRenewalDue } from '#client/data/use-me.ts';
import { Avatar } from '#client/ui/avatar.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { useListeningTiles } from '#client/widgets/listening/use-listening-tiles.ts';
import { InstallCard } from '#client/widgets/site/install/install-card.tsx';
import { Indicators } from './indicators.tsx';
import { RenewalDot } from './renewal-dot.tsx';

/** The phone's menu: all that the header holds on a wide screen, and more. */
export function MoreScreen(): ReactElement {
  const { t } = useLingui();
  const listeningTiles = useListeningTiles();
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
          ...listeningTiles,
          {
            to: '/flight',
            icon: PlaneTakeoff,
            label: t`Ready for the flight`,
            hint: t`Check that all is on this device`,
          },
          {
            to: '/review',
            icon: ChartColumn,
            label: t`Review`,
            hint: t`Your weeks, and what is slipping`,
          },
          {
            to: '/journal',
            icon: NotebookPen,
            label: t`Journal`,
            hint: t`A line and a mood for each day`,
          },
          {
            to: '/content/train',
            icon: GraduationCap,
            label: t`Training`,
            hint: t`Short videos on each tool`,
          },
          {
            to: '/content/learn',
            icon: BookOpen,
            label: t`Learning`,
            hint: t`More to listen to and watch`,
          },
          {
            to: '/content/description',
            icon: Info,
            label: t`How Masar works`,
            hint: t`The programmes in brief`,
          },
          { to: '/sync', icon: RefreshCw, label: t`Sync`, hint: t`What waits, and what needs you` },
          { to: '/trash', icon: Trash2, label: t`Trash`, hint: t`Restore what you deleted` },
          {
            to: '/data',
            icon: FolderLock,
            label: t`Your data`,
            hint: t`Export, import or delete it`,
          },
          isAdmin && {
            to: '/admin',
            icon: ShieldCheck,
            label: t`Admin`,
            hint: t`Customers, orders and content`,
          },
          {
            to: '/logout',
            icon: LogOut,
            label: t`Log out`,
            hint: t`Remove your data from this device`,
          },
        ]}
      />
      <Card aria-label={t`What is running`}>
        <h2>{t`What is running`}</h2>
        <Indicators place="menu" />
      </Card>
      <InstallCard />
    </Page>
  );
}
