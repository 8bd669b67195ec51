import { Trans, useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Card, Stack } from '#client/ui/layout.tsx';
import { VideoPlayer } from '#client/widgets/catalogue/video/video-player.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { GuidePanel } from '#client/widgets/listening/guided/guide-panel.tsx';
import { useGuide } from '#client/widgets/listening/guided/use-guide.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { HealingPage } from '../healing-page.tsx';
import { GamutSteps } from './gamut-steps.tsx';
import { TapFigure } from './tap-figure.tsx';
import styles from './therapy.module.css';
import { useGamutSteps, useTapSteps } from './use-tap-steps.ts';

function Lesson({ slug, title }: { slug: string; title: string }): ReactElement | null {
  const locale = useLocale();
  const tutorial = itemsOf(useCatalogue(), 'tutorial').find(({ id }) => id === slug);
  if (!tutorial?.url[locale]) return null;
  const video = { title, url: tutorial.url[locale], captionsUrl: tutorial.captionsUrl[locale] };
  return (
    <div>
      <VideoPlayer {...video} />
      <DownloadControl video={video} />
    </div>
  );
}

export function TapChartScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const points = itemsOf(useCatalogue(), 'tapPoint');
  const title = t`Tap chart`;
  const symbols = points.map(({ symbol }) => symbol);
  const guide = useGuide(useTapSteps()(symbols));
  const active = guide.at === undefined ? undefined : symbols.slice(guide.at, guide.at + 1);
  return (
    <HealingPage
      title={title}
      intro={t`Tap each point about seven times with two fingertips, on either side of the body. It should never hurt.`}
    >
      <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
        <div className={styles.columns}>
          <Stack>
            <TapFigure label={t`The tapping points on the face, chest and hand`} active={active} />
            <GuidePanel guide={guide} start={t`Guide me through them`} />
          </Stack>
          <Card>
            <table aria-label={title} className={styles.chart}>
              <thead>
                <tr>
                  <th scope="col">
                    <Trans>Symbol</Trans>
                  </th>
                  <th scope="col">
                    <Trans>Where to tap</Trans>
                  </th>
                </tr>
              </thead>
              <tbody>
                {points.map(({ id, symbol, name, place }) => (
                  <tr key={id}>
                    <th scope="row">
                      <span className={styles.symbol}>{symbol}</span>
                    </th>
                    <td>
                      <strong>{name[locale]}</strong>
                      <small>{place[locale]}</small>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Card>
          <Lesson slug="tapping" title={title} />
        </div>
      </CatalogueGate>
    </HealingPage>
  );
}

export function NineGamutScreen(): ReactElement {
  const { t } = useLingui();
  const title = t`Nine-gamut`;
  const guide = useGuide(useGamutSteps());
  return (
    <HealingPage
      title={title}
      intro={t`Keep tapping the spot on the back of your hand while you take these nine steps.`}
    >
      <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
        <div className={styles.columns}>
          <Stack>
            <TapFigure label={t`The spot on the back of the hand`} active={['g']} />
            <GuidePanel guide={guide} start={t`Guide me through them`} />
          </Stack>
          <Card>
            <GamutSteps now={guide.at} />
          </Card>
          <Lesson slug="9g" title={title} />
        </div>
      </CatalogueGate>
    </HealingPage>
  );
}
