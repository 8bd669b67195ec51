import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { GuideStep } from '#client/widgets/listening/guided/use-guide.ts';
import { itemsOf } from '#domain/catalogue/items.ts';
import type { TapSymbol } from '#domain/communication/therapy/tap-symbols.ts';
import { useTapPoints } from './tap-points.tsx';

const TAPS = 7;

/** Points in turn, as a guide's steps. */
export function useTapSteps(): (points: TapSymbol[]) => GuideStep[] {
  const pointOf = useTapPoints();
  return (points) =>
    points.map(pointOf).map(({ name, place }) => ({ text: `${name}. ${place}`, taps: TAPS }));
}

export function useGamutSteps(): GuideStep[] {
  const locale = useLocale();
  return itemsOf(useCatalogue(), 'gamutStep').map(({ name }) => {
    return { text: name[locale], taps: TAPS + 2, tapsThrough: true };
  });
}
