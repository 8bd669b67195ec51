import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { ListeningTiles } from '#client/widgets/audio/listening-tiles.tsx';

export function FrequencyScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page
      programme="frequency"
      title={t`Frequency`}
      intro={t`Calm sounds for rest and reflection. Download them to listen with no network.`}
    >
      <ListeningTiles />
    </Page>
  );
}
