import { Trans, useLingui } from '@lingui/react/macro';
import { ArrowLeft, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Queue } from '#client/audio/player.ts';
import { usePlayer } from '#client/audio/use-player.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { formatClock } from '#client/i18n/format.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { Card, Grid, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { AddToPlaylist } from '#client/widgets/audio/add-to-playlist.tsx';
import { CatalogueGate } from '#client/widgets/audio/catalogue-gate.tsx';
import { DownloadControl, DownloadedMark } from '#client/widgets/audio/download-control.tsx';
import { PlayButton } from '#client/widgets/audio/play-button.tsx';
import { TrackArt } from '#client/widgets/audio/track-art.tsx';
import { type Track, tracksOf } from '#domain/catalogue/tracks.ts';
import styles from './tones-screen.module.css';

function ToneCard({ track, queue }: { track: Track; queue: Queue }): ReactElement {
  const locale = useLocale();
  const { frequency } = track;
  const length = formatClock(track.seconds);
  return (
    <Card>
      <div className={styles.head}>
        <TrackArt track={track} size={56} />
        <div>
          <h2>{track.name[locale]}</h2>
          <Hint>
            {track.entityName === 'chakra' ? (
              <Trans>
                {frequency} Hz · {length}
              </Trans>
            ) : (
              length
            )}{' '}
            <DownloadedMark url={track.audioUrl} />
          </Hint>
        </div>
        <PlayButton name={track.name[locale]} queue={queue} entryId={track.key} />
      </div>
      <div className={styles.foot}>
        <Hint>{track.description[locale]}</Hint>
        <AddToPlaylist track={track} />
      </div>
    </Card>
  );
}

function TonesScreen({
  kind,
  title,
  intro,
}: {
  kind: Track['entityName'];
  title: string;
  intro: string;
}): ReactElement {
  const player = usePlayer();
  const tracks = tracksOf(useCatalogue()).filter((track) => track.entityName === kind);
  const queue = {
    source: kind,
    name: title,
    entries: tracks.map((track) => ({ id: track.key, track })),
  };
  const back = (
    <ButtonLink
      to="/content/frequency"
      variant="quiet"
      icon={ArrowLeft}
      activeOptions={{ exact: true }}
    >
      <Trans>Frequency</Trans>
    </ButtonLink>
  );
  return (
    <Page programme="frequency" title={title} intro={intro} back={back}>
      <CatalogueGate>
        <Row>
          <Button variant="primary" icon={Play} onClick={() => player.play(queue)}>
            <Trans>Play all</Trans>
          </Button>
          <DownloadControl queue={queue} />
        </Row>
        <Grid>
          {tracks.map((track) => (
            <li key={track.key}>
              <ToneCard track={track} queue={queue} />
            </li>
          ))}
        </Grid>
      </CatalogueGate>
    </Page>
  );
}

export function SolfeggioScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <TonesScreen
      kind="solfeggio"
      title={t`Solfeggio`}
      intro={t`Nine steady tones to rest with. They are for relaxation, and are not a treatment.`}
    />
  );
}

export function ChakrasScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <TonesScreen
      kind="chakra"
      title={t`Chakras`}
      intro={t`Seven sounds that rise from root to crown. They are for relaxation, and are not a treatment.`}
    />
  );
}
