import { use } from 'react';
import * as v from 'valibot';
import type { CatalogueState } from '#client/offline/catalogue.ts';
import { Store } from '#client/state/store.ts';
import { usePicked } from '#client/state/use-store.ts';
import { type CatalogueItem, knownItems } from '#domain/catalogue/items.ts';
import { usePublic } from './site.ts';
import { WorkspaceContext } from './use-workspace.ts';

const noCatalogue = new Store<CatalogueState>({ items: undefined, failed: false });
const itemList = v.pipe(v.array(v.unknown()), v.transform(knownItems));

export interface PublicTexts {
  data: CatalogueItem[] | undefined;
  error: unknown;
  refetch(): unknown;
}

/** The FAQ and the terms: from a subscriber's catalogue, which is there offline, else from the server. */
export function usePublicTexts(): PublicTexts {
  const catalogue = use(WorkspaceContext)?.catalogue.state ?? noCatalogue;
  const kept = usePicked(catalogue, ({ items }) => items);
  const { data, error, refetch } = usePublic('/catalogue/public', itemList);
  return { data: data ?? kept, error, refetch };
}
