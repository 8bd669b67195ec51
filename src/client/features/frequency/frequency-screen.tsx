import { useLingui } from '@lingui/react/macro';
import { CircleHelp, Download, ListMusic } from 'lucide-react';
import type { ReactElement } from 'react';
import { Grid } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { TileLink } from '#client/ui/tile.tsx';
import { CoverLink, CoverLinks } from '#client/widgets/catalogue/cover-link.tsx';
import { Description } from '#client/widgets/catalogue/description.tsx';
import { useTracks } from '#client/widgets/catalogue/queues.ts';
import { TrackCard } from '#client/widgets/catalogue/track-card.tsx';

export function FrequencyScreen(): ReactElement {
  const { t } = useLingui();
  const title = t`Frequency`;
  const storyTracks = useTracks('storyTrack');
  return (
    <Page programme="frequency" title={title}>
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
      <Grid>
        <li>
          <TileLink
            to="/content/playlists"
            icon={ListMusic}
            label={t`Playlists`}
            hint={t`Gather tracks and download them`}
          />
        </li>
        <li>
          <TileLink
            to="/downloads"
            icon={Download}
            label={t`Downloads`}
            hint={t`What plays with no network`}
          />
        </li>
        <li>
          <TileLink
            to="/content/sal-magic/faq"
            icon={CircleHelp}
            label={t`FAQ`}
            hint={t`How to listen`}
          />
        </li>
      </Grid>
      {storyTracks.map((track) => (
        <TrackCard key={track.key} track={track} within={title} />
      ))}
    </Page>
  );
}
