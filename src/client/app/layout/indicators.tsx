import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useRouter } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { type Indicator, indicators, useActivities } from '#client/data/activities.ts';
import styles from './indicators.module.css';

/** Each one's short name, its full one, and where it leads while nothing runs. */
const meanings: Record<Indicator, [MessageDescriptor, MessageDescriptor, string]> = {
  BA: [msg`Gate`, msg`Balance and manifestation gates`, '/content/gate'],
  Fr: [msg`Frequency`, msg`Waves, solfeggio, chakras and playlists`, '/content/frequency'],
  Su: [msg`Subliminal`, msg`Subliminal`, '/content/affirmation/subliminal'],
  is: [msg`Intention`, msg`Sending an intention`, '/content/affirmation/sendingintention'],
  SM: [msg`Sounds`, msg`Pure tones and other sources`, '/content/sal-magic/pure-tones'],
  PE: [msg`Protection`, msg`Clear and protect`, '/content/affirmation/clearandprotect/area'],
};

/** In the `header` a phone shows those that are lit, by name, and a wide screen all six marks. */
export function Indicators({ place }: { place: 'header' | 'menu' }): ReactElement {
  const { t } = useLingui();
  const router = useRouter();
  const running = useActivities();
  return (
    <div role="group" aria-label={t`What is running`} className={styles[place]}>
      {indicators.map((mark) => {
        const [short, meaning, home] = meanings[mark];
        const name = t(short);
        const activity = running.find(({ indicator }) => indicator === mark);
        const label = `${mark}: ${activity ? t`${name}, running now` : name}`;
        return (
          <button
            key={mark}
            type="button"
            className={styles.indicator}
            aria-label={label}
            title={t(meaning)}
            data-running={Boolean(activity)}
            onClick={() => void router.navigate({ href: activity?.href ?? home })}
          >
            <span className={styles.mark}>{mark}</span> <span className={styles.name}>{name}</span>
          </button>
        );
      })}
    </div>
  );
}
