import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Page } from '#client/ui/page.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { protectionVideos } from '#domain/affirmation/shown.ts';
import { VideoList } from '../video-list.tsx';

export function PersonalScreen(): ReactElement {
  const { t } = useLingui();
  const videos = protectionVideos(useCatalogue());
  return (
    <Page
      programme="affirmation"
      title={t`Personal`}
      intro={t`Sit somewhere quiet, choose a video, and follow its words.`}
    >
      <CatalogueGate failure={{ title: t`The protection videos could not be fetched.` }}>
        <VideoList videos={videos} indicator="PE" />
      </CatalogueGate>
    </Page>
  );
}
