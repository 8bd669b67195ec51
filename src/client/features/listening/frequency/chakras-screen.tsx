import { Trans, useLingui } from '@lingui/react/macro';
import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePlayer } from '#client/audio/use-player.ts';
import { Button } from '#client/ui/button.tsx';
import { Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { queueOf, useTracks } from '#client/widgets/catalogue/queues.ts';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { TrackCard, TrackCards } from '../track-card.tsx';

export function ChakrasScreen(): ReactElement {
  const { t } = useLingui();
  const player = usePlayer();
  const title = t`Chakras`;
  const tracks = useTracks('chakra');
  // The track "All" passes through the seven chakras, so it plays alone and not as the eighth in
  // their queue.
  const seven = queueOf(
    'chakra',
    title,
    tracks.filter(({ frequency }) => frequency),
  );
  return (
    <Page
      programme="frequency"
      title={title}
      intro={t`Seven sounds that rise from root to crown. They are for relaxation, and are not a treatment.`}
    >
      <CatalogueGate>
        {seven.entries.length > 0 && (
          <Row>
            <Button variant="primary" icon={Play} onClick={() => player.play(seven)}>
              <Trans>Play in order</Trans>
            </Button>
            <DownloadControl queue={queueOf('chakra', title, tracks)} />
          </Row>
        )}
        <TrackCards
          tracks={tracks}
          card={(track) => (
            <TrackCard track={track} within={track.frequency ? seven : title} poster />
          )}
        />
      </CatalogueGate>
    </Page>
  );
}
