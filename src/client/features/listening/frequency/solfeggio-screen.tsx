import { Trans, useLingui } from '@lingui/react/macro';
import { Pause, Play } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { usePlayer } from '#client/audio/use-player.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { useLocale } from '#client/i18n/use-locale.ts';
import { useStore } from '#client/state/use-store.ts';
import { Card, Stack } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { queueOf, useTracks } from '#client/widgets/catalogue/queues.ts';
import { NoTracks } from '#client/widgets/catalogue/search-box.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { TrackCard } from '../track-card.tsx';
import styles from './solfeggio.module.css';
import { ToneChart } from './tone-chart.tsx';

function Tones({ title }: { title: string }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const player = usePlayer();
  const tracks = useTracks('solfeggio');
  const queue = queueOf('solfeggio', title, tracks);
  const state = useStore(player.state);
  const sounding = state.queue?.source === queue.source ? state.current?.track.key : undefined;
  const playing = sounding !== undefined && state.playing;
  // Her choice stands until the player moves on, and then the circle follows the player.
  const [choice, setChoice] = useState<{ key: string; during: string | undefined }>();
  const details = useRef<HTMLDivElement>(null);
  const chosen = !sounding || choice?.during === sounding ? (choice?.key ?? sounding) : sounding;
  const shown = tracks.find(({ key }) => key === chosen) ?? tracks[0];
  if (!shown) return <NoTracks />;

  function choose(key: string): void {
    setChoice({ key, during: sounding });
    // On a phone the tone's card is under the circle, and may be behind the bars.
    details.current?.scrollIntoView({ block: 'nearest' });
  }

  function pressCentre(): void {
    if (playing) player.pause();
    else if (sounding) player.resume();
    else player.play(queue);
  }

  return (
    <>
      <div className={styles.stage}>
        <div className={styles.circle} style={{ '--colour': shown.colour }}>
          <button type="button" className={styles.all} onClick={pressCentre}>
            {playing ? <Pause /> : <Play />}
            {playing ? t`Pause` : sounding ? t`Resume` : t`Play all`}
          </button>
          <ol aria-label={t`Tones`}>
            {tracks.map(({ key, name, frequency, colour }, place) => (
              <li
                key={key}
                style={{ '--turn': `${place / tracks.length}turn`, '--colour': colour }}
              >
                <button
                  type="button"
                  aria-label={name[locale]}
                  aria-pressed={key === shown.key}
                  onClick={() => choose(key)}
                >
                  <Digits>{frequency ?? null}</Digits>{' '}
                  <small>
                    <Trans>Hz</Trans>
                  </small>
                </button>
              </li>
            ))}
          </ol>
        </div>
        <Stack>
          <div ref={details} className={styles.details}>
            <TrackCard key={shown.key} track={shown} within={queue} poster />
          </div>
          <div>
            <DownloadControl queue={queue} />
          </div>
        </Stack>
      </div>
      <Card>
        <ToneChart tracks={tracks} />
      </Card>
    </>
  );
}

export function SolfeggioScreen(): ReactElement {
  const { t } = useLingui();
  const title = t`Solfeggio`;
  return (
    <Page
      programme="frequency"
      title={title}
      intro={t`Nine steady tones to rest with. They are for relaxation, and are not a treatment.`}
    >
      <CatalogueGate>
        <Tones title={title} />
      </CatalogueGate>
    </Page>
  );
}
