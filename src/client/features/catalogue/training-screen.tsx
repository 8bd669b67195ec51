import { Trans, useLingui } from '@lingui/react/macro';
import { GraduationCap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useOpened } from '#client/data/use-opened.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Grid, Hint, Row } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import type { ItemOf } from '#domain/catalogue/items.ts';
import { type Entry, trainingShelves } from '#domain/catalogue/learning/shelves.ts';
import type { Shelf } from '#domain/catalogue/shown.ts';
import styles from './library.module.css';
import { TrainingCard } from './training-card.tsx';

const AT_FIRST = 3;

function Category({
  category: { name, description },
  items,
}: Shelf<ItemOf<'trainingCategory'>, Entry<'training'>>): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { open: openId } = useOpened();
  const [whole, setWhole] = useState(false);
  if (!whole && items.slice(AT_FIRST).some(({ item }) => item.id === openId)) setWhole(true);
  return (
    <section aria-label={name[locale]} className={styles.category}>
      <div>
        <h2>{name[locale]}</h2>
        <Hint>{description[locale]}</Hint>
      </div>
      <Grid>
        {(whole ? items : items.slice(0, AT_FIRST)).map((entry) => (
          <TrainingCard key={entry.item.id} {...entry} />
        ))}
      </Grid>
      {items.length > AT_FIRST && (
        <Row>
          <Button aria-expanded={whole} onClick={() => setWhole(!whole)}>
            {whole ? t`See less` : t`See more`}
          </Button>
        </Row>
      )}
    </section>
  );
}

export function TrainingScreen(): ReactElement {
  const { t } = useLingui();
  const shelves = trainingShelves(useCatalogue(), useLocale());
  return (
    <Page title={t`Training`} intro={t`Short videos that show one thing at a time.`}>
      <CatalogueGate failure={{ title: t`Failed to fetch data!` }}>
        {shelves.map((shelf) => (
          <Category key={shelf.category.id} {...shelf} />
        ))}
        {shelves.length === 0 && (
          <EmptyState icon={GraduationCap} title={t`No training videos yet`}>
            <Trans>They appear here as they are added to the catalogue.</Trans>
          </EmptyState>
        )}
      </CatalogueGate>
    </Page>
  );
}
