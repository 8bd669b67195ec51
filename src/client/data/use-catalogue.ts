import { usePicked } from '#client/state/use-store.ts';
import type { CatalogueItem } from '#domain/catalogue/items.ts';
import { useWorkspace } from './use-workspace.ts';

const none: CatalogueItem[] = [];

/** The catalogue, empty until it has reached this device once. */
export function useCatalogue(): CatalogueItem[] {
  return usePicked(useWorkspace().catalogue.state, (state) => state.items ?? none);
}

export function useCatalogueStatus(): 'ready' | 'loading' | 'failed' {
  const { catalogue, loop } = useWorkspace();
  const blocked = usePicked(loop.state, (state) => state.obstacle !== undefined);
  return usePicked(catalogue.state, ({ items, failed }) => {
    if (items) return 'ready';
    return failed || blocked ? 'failed' : 'loading';
  });
}
