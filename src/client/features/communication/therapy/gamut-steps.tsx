import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { Digits } from '#client/i18n/digits.tsx';
import { useLocale } from '#client/i18n/use-locale.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import styles from './therapy.module.css';

export function GamutSteps({ now }: { now?: number }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  return (
    <ol aria-label={t`Nine-gamut`} className={styles.steps}>
      {itemsOf(useCatalogue(), 'gamutStep').map(({ id, name }, at) => (
        <li key={id} aria-current={at === now ? 'step' : undefined}>
          <span className={styles.symbol} aria-hidden>
            <Digits>{at + 1}</Digits>
          </span>
          {name[locale]}
        </li>
      ))}
    </ol>
  );
}
