import { useLingui } from '@lingui/react/macro';
import { Link } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { PlayButton } from '#client/widgets/listening/play-button.tsx';
import { TrackArt } from '#client/widgets/listening/track-art.tsx';
import type { ItemOf } from '#domain/catalogue/items.ts';
import { waveShelves } from '#domain/catalogue/shown.ts';
import { tracksIn } from '#domain/catalogue/tracks.ts';
import { RateButton } from '../ratings/rate-button.tsx';
import styles from './waves.module.css';

function WaveCard({
  wave,
  categoryId,
}: {
  wave: ItemOf<'wave'>;
  categoryId: string;
}): ReactElement {
  const { t } = useLingui();
  const name = wave.name[useLocale()];
  const { id, beat } = wave;
  const [first] = tracksIn(wave);
  return (
    <li className={styles.card}>
      <Link to="/content/frequency/waves/category/$categoryId/wave/$id" params={{ categoryId, id }}>
        <TrackArt track={wave} />
        <h3>{name}</h3>
        {beat && <Hint>{t`${beat} Hz beat`}</Hint>}
      </Link>
      <RateButton item={{ entityName: 'wave', entityId: id }} name={name} />
      {first && (
        <div className={styles.over}>
          <PlayButton
            name={name}
            queue={queueOf(first.key, t`Waves`, [first])}
            entryId={first.key}
          />
        </div>
      )}
    </li>
  );
}

export function WavesScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const catalogue = useCatalogue();
  const [query, setQuery] = useState('');
  const shelves = waveShelves(catalogue, query);
  // A category downloads whole, whatever the search leaves showing.
  const tracksUnder = (id: string) =>
    waveShelves(catalogue).flatMap(({ category, items }) =>
      category.id === id ? items.flatMap(tracksIn) : [],
    );
  return (
    <Page
      programme="frequency"
      title={t`Waves`}
      intro={t`Each ear hears its own tone, and together they pulse. Listen with headphones.`}
    >
      <CatalogueGate failure={{ title: t`The waves could not be fetched.` }}>
        <SearchBox label={t`Search the waves`} query={query} onChange={setQuery} />
        {shelves.length === 0 && <NoMatches query={query} onChange={setQuery} />}
        <div className={styles.shelves}>
          {shelves.map(({ category: { id, name, description }, items }) => (
            <section key={id} aria-label={name[locale]}>
              <div className={styles.shelfHead}>
                <div>
                  <h2>{name[locale]}</h2>
                  <Hint>{description[locale]}</Hint>
                </div>
                <DownloadControl
                  queue={queueOf(`wave-category:${id}`, name[locale], tracksUnder(id))}
                  compact
                />
              </div>
              <ul className={styles.shelf}>
                {items.map((wave) => (
                  <WaveCard key={wave.id} wave={wave} categoryId={id} />
                ))}
              </ul>
            </section>
          ))}
        </div>
      </CatalogueGate>
    </Page>
  );
}
