import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Page } from '#client/ui/page.tsx';
import { queueOf, useTracks } from '#client/widgets/catalogue/queues.ts';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import type { Track } from '#domain/catalogue/tracks.ts';
import { TrackCard, TrackCards } from '../track-card.tsx';

interface GateProps {
  source: string;
  title: string;
  intro: string;
  tracks: Track[];
}

function GateScreen({ source, title, intro, tracks }: GateProps): ReactElement {
  const { t } = useLingui();
  const download = <DownloadControl queue={queueOf(source, title, tracks)} compact />;
  return (
    <Page programme="gate" title={title} intro={intro} actions={download}>
      <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
        <TrackCards
          tracks={tracks}
          card={(track) => <TrackCard track={track} within={title} poster />}
        />
      </CatalogueGate>
    </Page>
  );
}

export function BalanceGateScreen(): ReactElement {
  const { t } = useLingui();
  return (
    <GateScreen
      source="balance"
      title={t`Balance gate`}
      intro={t`Sit comfortably, choose one sound, and let your breath follow it.`}
      tracks={useTracks('balance')}
    />
  );
}

export function ManifestationGateScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const tracks = useTracks('manifestation').filter(
    ({ name, description }) => name[locale].trim() && description[locale].trim(),
  );
  return (
    <GateScreen
      source="manifestation"
      title={t`Manifestation gate`}
      intro={t`Read a card, close your eyes, and stay with its picture until the music ends.`}
      tracks={tracks}
    />
  );
}
