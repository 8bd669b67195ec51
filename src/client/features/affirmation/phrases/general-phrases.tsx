import { Trans, useLingui } from '@lingui/react/macro';
import { useSearch } from '@tanstack/react-router';
import { type ReactElement, useState } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button } from '#client/ui/button.tsx';
import { Card, Hint, Row } from '#client/ui/layout.tsx';
import { WordingChoice } from '#client/widgets/affirmation/wording-choice.tsx';
import { CatalogueGate } from '#client/widgets/listening/catalogue-gate.tsx';
import { phraseKinds, type PhraseTool } from '#domain/affirmation/shown.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import { PhraseButton, type Picking } from './phrase-button.tsx';
import styles from './phrases.module.css';

type Props = Picking & { tool: PhraseTool; title: string };

/** The catalogue's phrases, one category at a time. */
export function GeneralPhrases({ tool, title, ...picking }: Props): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const catalogue = useCatalogue();
  const [asked, setAsked] = useState<string>();
  const categories = itemsOf(catalogue, phraseKinds[tool].category);
  const all = itemsOf(catalogue, phraseKinds[tool].phrase);
  const { open } = useSearch({ strict: false });
  const wanted = asked ?? all.find(({ id }) => id === open)?.categoryId;
  const shown = categories.find(({ id }) => id === wanted) ?? categories[0];
  const phrases = all.filter(({ categoryId }) => categoryId === shown?.id);
  return (
    <Card aria-label={title}>
      <h2>{title}</h2>
      <CatalogueGate>
        <Row role="group" aria-label={t`Categories`} className={styles.chips}>
          {categories.map(({ id, name }) => (
            <Button key={id} aria-pressed={id === shown?.id} onClick={() => setAsked(id)}>
              {name[locale]}
            </Button>
          ))}
        </Row>
        <ul className={styles.list}>
          {phrases.map(({ id, name }) => (
            <li key={id}>
              <PhraseButton text={name[locale]} {...picking} />
            </li>
          ))}
        </ul>
        {locale === 'ar' && phrases.some(({ feminine }) => feminine) && <WordingChoice />}
        {phrases.length === 0 && (
          <Hint>
            <Trans>Nothing has been added here yet.</Trans>
          </Hint>
        )}
      </CatalogueGate>
    </Card>
  );
}
