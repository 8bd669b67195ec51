import { useLingui } from '@lingui/react/macro';
import { HeartHandshake, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Tiles } from '#client/ui/tiles.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';
import { HealingPage } from './healing-page.tsx';

export function CommunicationScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <HealingPage title={t`Communication`}>
      <Description slug="communication" />
      <Tiles
        tiles={[
          {
            to: '/content/communication/healingguide',
            icon: HeartHandshake,
            label: t`Healing guide`,
            hint: t`Symptoms, affirmations and tapping`,
          },
          { to: '/clients', icon: Users, label: t`Clients`, hint: t`For practitioners` },
        ]}
      />
    </HealingPage>
  );
}
