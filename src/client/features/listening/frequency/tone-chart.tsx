import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Track } from '#domain/catalogue/tracks.ts';
import styles from './solfeggio.module.css';

const SHOWN_SECONDS = 1 / 100;

/** A tone's own wave, as arches above and below the middle of a box 100 wide. */
function waveOf(hertz: number): string {
  const halves = 2 * hertz * SHOWN_SECONDS;
  const width = 100 / halves;
  return `M0 0q${width / 2} -2 ${width} 0${`t${width} 0`.repeat(Math.floor(halves))}`;
}

/** The picture that describes the tones: how fast each one vibrates. */
export function ToneChart({ tracks }: { tracks: Track[] }): ReactElement {
  const locale = useLocale();
  return (
    <figure className={styles.chart}>
      <figcaption>
        <Trans>One hundredth of a second of each tone</Trans>
      </figcaption>
      <ol>
        {tracks.map(({ key, name, frequency, colour }) => (
          <li key={key} style={{ '--colour': colour }}>
            {name[locale]}
            <svg viewBox="0 -1.6 100 3.2" preserveAspectRatio="none" aria-hidden>
              <path
                d={waveOf(frequency ?? 1)}
                fill="none"
                stroke="currentColor"
                strokeWidth={2}
                vectorEffect="non-scaling-stroke"
              />
            </svg>
          </li>
        ))}
      </ol>
    </figure>
  );
}
