import { useEffect, useMemo } from 'react';
import { documentSet, isOnDevice, trackSet } from '#client/data/download-sets.ts';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useDocuments } from '#client/data/use-documents.ts';
import { useIsOffline } from '#client/data/use-sync.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { usePicked } from '#client/state/use-store.ts';
import { referenceTo, tracksOf } from '#domain/catalogue/tracks.ts';
import { mixes, playedDocument } from '#domain/listening/mixes/kind.ts';
import type { Mix } from '#domain/listening/mixes/mix.ts';
import { keyOfCopy, type PlayedMix, playedMix } from '#domain/listening/mixes/playable.ts';
import { readyMadeMixes } from '#domain/listening/mixes/ready-made.ts';

/** Passing over a sound on the way to another downloads nothing. */
const SETTLE_MS = 800;

export type Shelves = Record<'nature' | 'readyMade' | 'own', PlayedMix[]>;

/** Every endless sound that she can choose, but for any whose tracks have all left the catalogue. */
export function useShelves(): Shelves {
  const catalogue = useCatalogue();
  const docs = useDocuments(mixes);
  return useMemo(() => {
    const sounding = (all: PlayedMix[]): PlayedMix[] => all.filter(({ layers }) => layers.length);
    const nature = tracksOf(catalogue)
      .filter(({ entityName }) => entityName === 'otherSource')
      .map((track) => {
        const layers = [{ ...referenceTo(track), level: 100 }];
        const { key, name, href } = track;
        return playedMix({ key: `mix:${key}`, name, href, layers }, catalogue);
      });
    return {
      nature: sounding(nature),
      readyMade: sounding(readyMadeMixes.map((mix) => playedMix(mix, catalogue))),
      own: sounding(docs.map((doc) => playedDocument(doc, catalogue))),
    };
  }, [catalogue, docs]);
}

export function findMix({ nature, readyMade, own }: Shelves, key: string): PlayedMix | undefined {
  return [...nature, ...readyMade, ...own].find((mix) => mix.key === key);
}

/** The mixes that a story or a film can take a copy of, and the copy that it holds. */
export function useMixCopies(held: Mix | null | undefined): Mix[] {
  const locale = useLocale();
  const { readyMade, own } = useShelves();
  const offered = [...own, ...readyMade].map(({ name, mix }) => {
    return { name: name[locale], layers: mix.layers };
  });
  const all = held ? [...offered, held] : offered;
  return all.filter((mix, at) => all.findIndex((one) => keyOfCopy(one) === keyOfCopy(mix)) === at);
}

/** Downloads a mix that a screen has chosen. Returns whether it is on the device. */
export function useKeptOnDevice(mix: PlayedMix | undefined): boolean {
  const { downloads, replica } = useWorkspace();
  const [catalogue, locale, offline] = [useCatalogue(), useLocale(), useIsOffline()];
  const isHere = usePicked(downloads.state, () => !mix || isOnDevice(mix, downloads));
  useEffect(() => {
    if (!mix || offline || isHere) return undefined;
    const doc = replica.state.get().documents.get(mix.key);
    const set = documentSet(doc, catalogue) ?? trackSet(mix, locale);
    const timer = setTimeout(() => void downloads.add(set), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [mix, offline, isHere, downloads, replica, catalogue, locale]);
  return isHere;
}
