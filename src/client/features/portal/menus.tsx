import { Trans, useLingui } from '@lingui/react/macro';
import {
  AudioLines,
  AudioWaveform,
  CircleDot,
  CircleHelp,
  CloudRain,
  Flower,
  ListChecks,
  Scale,
  Sunrise,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { hueOf, type Programme } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { UnseenBadge } from '#client/widgets/shares/unseen-badge.tsx';
import { TutorialButton } from '#client/widgets/video/tutorial-button.tsx';
import styles from './portal-screen.module.css';

interface MenuProps {
  /** Also the slug of its tutorial video. */
  programme: Programme;
  title: string;
  children: ReactNode;
}

function Menu({ programme, title, children }: MenuProps): ReactElement {
  return (
    <section aria-label={title} className={styles.group} style={{ '--hue': hueOf(programme) }}>
      <header>
        <h2>{title}</h2>
        <TutorialButton slug={programme} name={title} />
      </header>
      {children}
    </section>
  );
}

export function Menus(): ReactElement {
  const { t } = useLingui();
  return (
    <>
      <Menu programme="preparation" title={t`Preparation`}>
        <Tiles
          tiles={[
            {
              to: '/content/preparation/salplan',
              icon: ListChecks,
              label: t`Plans`,
              hint: t`Turn what matters into goals and actions`,
              mark: <UnseenBadge entityName="salplan" />,
            },
          ]}
        />
      </Menu>
      <Menu programme="affirmation" title={t`Affirmation and Communication`}>
        <Hint>
          <Trans>These programmes are not available yet.</Trans>
        </Hint>
      </Menu>
      <Menu programme="frequency" title={t`Frequency`}>
        <Tiles
          tiles={[
            {
              to: '/content/frequency/waves',
              icon: AudioWaveform,
              label: t`Waves`,
              hint: t`From sleep to focus`,
            },
            {
              to: '/content/frequency/solfeggio',
              icon: CircleDot,
              label: t`Solfeggio`,
              hint: t`Nine steady tones`,
            },
            {
              to: '/content/frequency/chakras',
              icon: Flower,
              label: t`Chakras`,
              hint: t`Seven singing bowls`,
            },
            {
              to: '/content/sal-magic/pure-tones',
              icon: AudioLines,
              label: t`Pure tones`,
              hint: t`One note at a time`,
            },
            {
              to: '/content/sal-magic/other-sources',
              icon: CloudRain,
              label: t`Other sources`,
              hint: t`Rain, sea and wind`,
            },
            {
              to: '/content/sal-magic/faq',
              icon: CircleHelp,
              label: t`FAQ`,
              hint: t`Questions about tones and sounds`,
            },
          ]}
        />
      </Menu>
      <Menu programme="gate" title={t`Gate`}>
        <Tiles
          tiles={[
            {
              to: '/content/gate/balancegate',
              icon: Scale,
              label: t`Balance gate`,
              hint: t`Slow your breath and settle`,
            },
            {
              to: '/content/gate/transfigurationgate',
              icon: Sunrise,
              label: t`Manifestation gate`,
              hint: t`Picture what you are working towards`,
            },
          ]}
        />
      </Menu>
    </>
  );
}
