import { useLingui } from '@lingui/react/macro';
import { CircleHelp, Download, ListMusic } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';
import { SoundLinks } from '#client/widgets/listening/sound-links.tsx';

export function FrequencyScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page programme="frequency" title={t`Frequency`}>
      <Description slug="frequencies" />
      <SoundLinks />
      <Tiles
        tiles={[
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
          { to: '/content/sal-magic/faq', icon: CircleHelp, label: t`FAQ`, hint: t`How to listen` },
        ]}
      />
    </Page>
  );
}
