import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { CoverLink, CoverLinks } from '#client/widgets/catalogue/cover-link.tsx';

/** A pictured link to each kind of sound. */
export function SoundLinks(): ReactElement {
  const { t } = useLingui();
  return (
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
  );
}
