import { useLingui } from '@lingui/react/macro';
import { AudioWaveform, Flower, ListMusic } from 'lucide-react';
import type { ReactElement } from 'react';
import { Grid } from '#client/ui/layout.tsx';
import { TileLink } from '#client/ui/tile.tsx';

export function ListeningTiles(): ReactElement {
  const { t } = useLingui();
  return (
    <Grid>
      <li>
        <TileLink
          to="/content/frequency/solfeggio"
          icon={AudioWaveform}
          label={t`Solfeggio`}
          hint={t`Nine steady tones`}
        />
      </li>
      <li>
        <TileLink
          to="/content/frequency/chakras"
          icon={Flower}
          label={t`Chakras`}
          hint={t`Seven singing-bowl sounds`}
        />
      </li>
      <li>
        <TileLink
          to="/content/playlists"
          icon={ListMusic}
          label={t`Playlists`}
          hint={t`Gather tracks and download them`}
        />
      </li>
    </Grid>
  );
}
