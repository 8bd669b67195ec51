import { Trans, useLingui } from '@lingui/react/macro';
import { useParams } from '@tanstack/react-router';
import { AudioWaveform, Check, Dot, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { pointsOf } from '#domain/catalogue/shown.ts';
import { Reviews } from '../ratings/reviews.tsx';
import { WaveFiles } from './wave-files.tsx';
import styles from './waves.module.css';

interface PointsProps {
  title: string;
  text: string;
  icon: LucideIcon;
}

function Points({ title, text, icon: Icon }: PointsProps): ReactElement | null {
  const points = pointsOf(text);
  if (points.length === 0) return null;
  return (
    <Card className={styles.points}>
      <h2>{title}</h2>
      <ul>
        {points.map((point, place) => (
          <li key={place}>
            <Icon /> {point}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function MissingWave(): ReactElement {
  const { t } = useLingui();
  const others = (
    <ButtonLink to="/content/frequency/waves">
      <Trans>See all waves</Trans>
    </ButtonLink>
  );
  return (
    <Page programme="frequency" title={t`Waves`}>
      <CatalogueGate failure={{ title: t`The waves could not be fetched.` }}>
        <EmptyState
          icon={AudioWaveform}
          title={t`This wave is not in the catalogue`}
          action={others}
        >
          <Trans>It may have been removed, or the link may be wrong.</Trans>
        </EmptyState>
      </CatalogueGate>
    </Page>
  );
}

export function WaveScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { id } = useParams({ strict: false });
  const wave = itemsOf(useCatalogue(), 'wave').find((item) => item.id === id);
  if (!wave) return <MissingWave />;
  const name = wave.name[locale];
  return (
    <Page programme="frequency" title={name} intro={wave.description[locale]}>
      <div className={styles.top}>
        <div className={styles.cover}>
          <TrackArt track={wave} />
        </div>
        <WaveFiles wave={wave} />
      </div>
      <SafeHtml html={wave.html[locale]} />
      <Row className={styles.advice}>
        <Points title={t`Benefits`} text={wave.benefits[locale]} icon={Check} />
        <Points title={t`How to listen`} text={wave.guides[locale]} icon={Dot} />
      </Row>
      <Card>
        <h2>{t`Ratings and reviews`}</h2>
        <Reviews key={wave.id} item={{ entityName: 'wave', entityId: wave.id }} name={name} />
      </Card>
    </Page>
  );
}
