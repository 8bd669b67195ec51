import { useLingui } from '@lingui/react/macro';
import { CircleHelp, Download, ListMusic } from 'lucide-react';
import type { ReactElement } from 'react';
import { Page } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { CoverLink, CoverLinks } from '#client/widgets/catalogue/cover-link.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';

export function FrequencyScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <Page programme="frequency" title={t`Frequency`}>
      <Description slug="frequencies" />
      <CoverLinks>
        <CoverLink
          to="/content/frequency/waves"
          cover={['wave', 'deep-sleep']}
          label={t`Waves`}
          hint={t`From sleep to focus`}
        />
        <CoverLink
          to="/content/frequency/solfeggio"
          cover={['solfeggio', '639']}
          label={t`Solfeggio`}
          hint={t`Nine steady tones`}
        />
        <CoverLink
          to="/content/frequency/chakras"
          cover={['chakra', 'crown']}
          label={t`Chakras`}
          hint={t`Seven singing bowls`}
        />
        <CoverLink
          to="/content/sal-magic/pure-tones"
          cover={['pureTone', 'day']}
          label={t`Pure tones`}
          hint={t`One note at a time`}
        />
        <CoverLink
          to="/content/sal-magic/other-sources"
          cover={['otherSource', 'sea']}
          label={t`Other sources`}
          hint={t`Rain, sea and wind`}
        />
        <CoverLink
          to="/content/gate"
          cover={['manifestation']}
          label={t`Gate`}
          hint={t`Settle, then imagine`}
        />
      </CoverLinks>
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
