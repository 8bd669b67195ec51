import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useRouter } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { type Indicator, indicators, useActivities } from '#client/data/activities.ts';
import styles from './indicators.module.css';

/** Each one's full name, and where it leads while nothing runs. */
const meanings: Record<Indicator, [MessageDescriptor, string]> = {
  BA: [msg`Balance and manifestation gates`, '/content/gate'],
  Fr: [msg`Waves, solfeggio, chakras and playlists`, '/content/frequency'],
  Su: [msg`Subliminal`, '/content/affirmation/subliminal'],
  is: [msg`Sending an intention`, '/content/affirmation/sendingintention'],
  SM: [msg`Pure tones and other sources`, '/content/sal-magic/pure-tones'],
  PE: [msg`Clear and protect`, '/content/affirmation/clearandprotect/area'],
};

export function Indicators({ className }: { className?: string }): ReactElement {
  const { t, i18n } = useLingui();
  const router = useRouter();
  const running = useActivities();
  return (
    <div role="group" aria-label={t`What is running`} className={className}>
      {indicators.map((mark) => {
        const [meaning, home] = meanings[mark];
        const name = i18n._(meaning);
        const activity = running.find(({ indicator }) => indicator === mark);
        const label = `${mark}: ${activity ? t`${name}, running now` : name}`;
        return (
          <button
            key={mark}
            type="button"
            className={styles.indicator}
            aria-label={label}
            title={label}
            data-running={Boolean(activity)}
            onClick={() => void router.navigate({ href: activity?.href ?? home })}
          >
            <span>{mark}</span>
          </button>
        );
      })}
    </div>
  );
}
