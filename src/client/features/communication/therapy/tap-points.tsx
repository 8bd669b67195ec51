import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import type { TapSymbol } from '#domain/communication/therapy/tap-symbols.ts';
import styles from './therapy.module.css';

/** A point's words. Its symbol stands in if the operator has removed them. */
export function useTapPoints(): (symbol: TapSymbol) => { name: string; place: string } {
  const locale = useLocale();
  const points = itemsOf(useCatalogue(), 'tapPoint');
  return (symbol) => {
    const point = points.find((one) => one.symbol === symbol);
    return { name: point?.name[locale] ?? symbol, place: point?.place[locale] ?? '' };
  };
}

/** A case's points in order. */
export function Sequence({ points, now }: { points: TapSymbol[]; now?: number }): ReactElement {
  const { t } = useLingui();
  const pointOf = useTapPoints();
  return (
    <ol aria-label={t`Tapping sequence`} className={styles.sequence}>
      {points.map((symbol, at) => (
        <li key={at} aria-current={at === now ? 'step' : undefined}>
          {pointOf(symbol).name}
        </li>
      ))}
    </ol>
  );
}
