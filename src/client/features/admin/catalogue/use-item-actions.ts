import { useLingui } from '@lingui/react/macro';
import { errorText } from '#client/data/error-text.ts';
import { useWorkspace } from '#client/data/use-workspace.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import type { Send } from '#client/offline/http.ts';
import { showToast } from '#client/ui/toast.tsx';
import { type Entry, titleOf } from '#domain/admin/entry.ts';
import type { CatalogueItem, CatalogueKind } from '#domain/catalogue/items.ts';
import { entriesKey, pathOf, useCatalogueCall } from './use-entries.ts';

interface ItemActions {
  setHidden(item: CatalogueItem, hidden: boolean): void;
  remove(item: CatalogueItem, moveTo?: string): void;
  restore(item: CatalogueItem): void;
  reorder(kind: CatalogueKind, newOrder: string[]): void;
}

/** One after another, so that quick moves arrive in the order they were made. */
let turn = Promise.resolve();

export function useItemActions(): ItemActions {
  const { t } = useLingui();
  const locale = useLocale();
  const { queries } = useWorkspace();
  const call = useCatalogueCall();
  function send(path: string, request: Send, onDone?: () => void): void {
    const sent = (turn = turn
      .then(() => call(path, request))
      .then(onDone, (error: unknown) => showToast(errorText(error), { tone: 'error', ms: 8000 })));
    // The list is read again only after the last move, or it would jump back between two moves.
    void sent.then(() =>
      sent === turn ? queries.invalidateQueries({ queryKey: entriesKey }) : undefined,
    );
  }
  const restore = (item: CatalogueItem): void => send(`${pathOf(item)}/restore`, { method: 'PUT' });
  return {
    restore,
    setHidden: (item, hidden) =>
      send(`${pathOf(item)}/hidden`, { method: 'PUT', json: { hidden } }),
    remove(item, moveTo) {
      const name = titleOf(item)[locale];
      const query = moveTo ? `?${new URLSearchParams({ moveTo })}` : '';
      send(pathOf(item) + query, { method: 'DELETE' }, () =>
        showToast(t`Deleted “${name}”`, { action: { label: t`Undo`, run: () => restore(item) } }),
      );
    },
    reorder(kind, newOrder) {
      const placeOf = ({ item }: Entry): number =>
        item.kind === kind ? newOrder.indexOf(item.id) : -1;
      void queries.cancelQueries({ queryKey: entriesKey });
      queries.setQueryData<Entry[]>(
        entriesKey,
        (entries) => entries && [...entries].sort((a, b) => placeOf(a) - placeOf(b)),
      );
      send(kind, { method: 'PUT', json: { newOrder } });
    },
  };
}
