import { usePicked } from '#client/state/use-store.ts';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { worded } from '#domain/catalogue/wording.ts';
import { useBuiltIn } from './use-documents.ts';
import { useWorkspace } from './use-workspace.ts';

const none: CatalogueItem[] = [];

/** The catalogue, empty until it has reached this device once. */
export function useCatalogue(): CatalogueItem[] {
  const items = usePicked(useWorkspace().catalogue.state, (state) => state.items ?? none);
  return worded(items, useBuiltIn(preferences).data.wording);
}

export function useCatalogueStatus(): 'ready' | 'loading' | 'failed' {
  const { catalogue, loop } = useWorkspace();
  const blocked = usePicked(loop.state, (state) => state.obstacle !== undefined);
  return usePicked(catalogue.state, ({ items, failed }) => {
    if (items) return 'ready';
    return failed || blocked ? 'failed' : 'loading';
  });
}
