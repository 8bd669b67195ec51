import { useLingui } from '@lingui/react/macro';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Page } from '#client/ui/page.tsx';
import { Tabs } from '#client/ui/tabs.tsx';
import { toolScreens } from '#client/widgets/affirmation/tool-screens.ts';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { VideoList } from '../video-list.tsx';
import { AudioTab } from './audio-tab.tsx';
import { ElectronicTab } from './electronic-tab.tsx';

/** In the order of the address's `idx`. */
const tabs = ['audio', 'video', 'electronic'] as const;

export function SubliminalScreen(): ReactElement {
  const { t } = useLingui();
  const navigate = useNavigate();
  const videos = itemsOf(useCatalogue(), 'subliminalVideo');
  const tab = tabs[useSearch({ strict: false }).idx ?? 0] ?? 'audio';
  const labels = { audio: t`Audio`, video: t`Video`, electronic: t`Electronic` };
  const show = (next: typeof tab): void =>
    void navigate({
      to: '/content/affirmation/subliminal',
      search: { idx: tabs.indexOf(next) },
      replace: true,
      resetScroll: false,
    });
  return (
    <Page programme="affirmation" title={t`Subliminal`}>
      <Tabs
        label={t`Subliminal`}
        value={tab}
        tabs={tabs.map((value) => ({ value, label: labels[value] }))}
        onChange={show}
      >
        {tab === 'electronic' ? (
          <ElectronicTab />
        ) : (
          <CatalogueGate>
            {tab === 'audio' ? (
              <AudioTab />
            ) : (
              <VideoList videos={videos} indicator={toolScreens.flashing.indicator} loop />
            )}
          </CatalogueGate>
        )}
      </Tabs>
    </Page>
  );
}
