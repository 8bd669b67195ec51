import { Trans, useLingui } from '@lingui/react/macro';
import { ListChecks } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Hint } from '#client/ui/layout.tsx';
import { hueOf, type Programme } from '#client/ui/page.tsx';
import { Tiles } from '#client/ui/tiles.tsx';
import { ListeningTiles } from '#client/widgets/audio/listening-tiles.tsx';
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
        <ListeningTiles />
      </Menu>
      <Menu programme="gate" title={t`Gate`}>
        {null}
      </Menu>
    </>
  );
}
