import { useLingui } from '@lingui/react/macro';
import { CircleHelp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';
import { SoundLinks } from '#client/widgets/listening/sound-links.tsx';
import { useListeningTiles } from '#client/widgets/listening/use-listening-tiles.ts';

export function FrequencyScreen(): ReactElement {
  const { t } = useLingui();
  const listeningTiles = useListeningTiles();
  return (
    <Page programme="frequency" title={t`Frequency`}>
      <Description slug="frequencies" />
      <SoundLinks />
      <Tiles
        tiles={[
          ...listeningTiles,
          { to: '/content/sal-magic/faq', icon: CircleHelp, label: t`FAQ`, hint: t`How to listen` },
        ]}
      />
    </Page>
  );
}
