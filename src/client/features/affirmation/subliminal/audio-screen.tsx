import { Trans, useLingui } from '@lingui/react/macro';
import { useParams } from '@tanstack/react-router';
import { Headphones } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { formatLength } from '#client/widgets/catalogue/track-length.ts';
import { AddToPlaylist } from '#client/widgets/listening/add-to-playlist.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { TrackControls } from '#client/widgets/listening/track-controls.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { findTrack } from '#domain/catalogue/tracks.ts';
import styles from './subliminal.module.css';

function MissingAudio(): ReactElement {
  const { t } = useLingui();
  const others = (
    <ButtonLink to="/content/affirmation/subliminal">
      <Trans>See all subliminal audio</Trans>
    </ButtonLink>
  );
  return (
    <Page programme="affirmation" title={t`Subliminal`}>
      <CatalogueGate>
        <EmptyState icon={Headphones} title={t`This audio is not in the catalogue`} action={others}>
          <Trans>It may have been removed, or the link may be wrong.</Trans>
        </EmptyState>
      </CatalogueGate>
    </Page>
  );
}

export function SubliminalAudioScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const catalogue = useCatalogue();
  const { id } = useParams({ strict: false });
  const audio = itemsOf(catalogue, 'subliminalAudio').find((item) => item.id === id);
  const track = findTrack(catalogue, { entityName: 'subliminalAudio', entityId: id });
  if (!audio || !track) return <MissingAudio />;
  return (
    <Page programme="affirmation" title={audio.name[locale]} intro={audio.description[locale]}>
      <div className={styles.audio}>
        <TrackArt track={track} />
        <Card>
          <Row>
            <TrackControls queue={queueOf(track.key, t`Subliminal`, [track])} entryId={track.key} />
            <Hint className={styles.length}>{formatLength(track.seconds)}</Hint>
            <AddToPlaylist track={track} />
            <DownloadControl track={track} compact />
          </Row>
          <SafeHtml html={audio.html[locale]} />
        </Card>
      </div>
    </Page>
  );
}
