import { useLingui } from '@lingui/react/macro';
import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Hint } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { queueOf } from '#client/widgets/catalogue/queues.ts';
import { NoMatches, SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { DownloadControl } from '#client/widgets/listening/download-control.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { type SoundKind, soundShelves } from '#domain/catalogue/shown.ts';
import { tracksIn } from '#domain/catalogue/tracks.ts';
import { TrackCards } from '../track-card.tsx';
import { SoundCard } from './sound-card.tsx';
import styles from './sounds.module.css';

interface SoundsProps {
  kind: SoundKind;
  title: string;
  intro: string;
}

function SoundsScreen({ kind, title, intro }: SoundsProps): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const catalogue = useCatalogue();
  const [query, setQuery] = useState('');
  const shelves = soundShelves(catalogue, kind, query);
  // A category downloads whole, whatever the search leaves showing.
  const tracksUnder = (id: string) =>
    itemsOf(catalogue, kind)
      .filter(({ categoryId }) => categoryId === id)
      .flatMap(tracksIn);
  const failure = {
    title: t`Error loading data`,
    text: t`Unable to load the data. Please try again later.`,
  };
  return (
    <Page programme="frequency" title={title} intro={intro}>
      <CatalogueGate failure={failure}>
        <SearchBox label={t`Search by name or description`} query={query} onChange={setQuery} />
        {shelves.length === 0 && <NoMatches query={query} onChange={setQuery} />}
        {shelves.map(({ category: { id, name, description }, items }) => (
          // Beginning a search opens every category again, so that no match is hidden.
          <section
            key={`${id}:${Boolean(query)}`}
            aria-label={name[locale]}
            className={styles.category}
          >
            <details open>
              <summary>
                <ChevronDown />
                <div>
                  <h2>{name[locale]}</h2>
                  <Hint>{description[locale]}</Hint>
                </div>
              </summary>
              <TrackCards
                className={styles.cards}
                tracks={items.flatMap(tracksIn)}
                card={(track) => <SoundCard track={track} screen={title} />}
              />
            </details>
            <div className={styles.download}>
              <DownloadControl
                queue={queueOf(`${kind}-category:${id}`, name[locale], tracksUnder(id))}
                compact
              />
            </div>
          </section>
        ))}
      </CatalogueGate>
    </Page>
  );
}

export function PureTonesScreen(): ReactElement {
  const { t } = useLingui();
  const intro = t`Single notes with nothing added. Keep the volume low.`;
  return <SoundsScreen kind="pureTone" title={t`Pure tones`} intro={intro} />;
}

export function OtherSourcesScreen(): ReactElement {
  const { t } = useLingui();
  const intro = t`Sounds to work, rest or sleep to. Turn on repeat to keep one going.`;
  return <SoundsScreen kind="otherSource" title={t`Other sources`} intro={intro} />;
}
