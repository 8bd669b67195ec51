import { Trans, useLingui } from '@lingui/react/macro';
import { Library, Plus, SearchX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Button, ButtonLink } from '#client/ui/button.tsx';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { Card, Hint, Rows } from '#client/ui/layout.tsx';
import { Page } from '#client/ui/page.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { Sortable } from '#client/ui/sortable.tsx';
import { SearchBox } from '#client/widgets/catalogue/search-box.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { type Entry, titleOf } from '#domain/admin/entry.ts';
import type { CatalogueKind } from '#domain/catalogue/items.ts';
import { matching } from '#domain/search/find.ts';
import { BackLink } from '../back-link.tsx';
import { kindLabel } from '../labels.ts';
import { ItemRow } from './item-row.tsx';
import { useEntries, useKind } from './use-entries.ts';
import { useItemActions } from './use-item-actions.ts';

const SEARCH_FROM = 10;

function DeletedItems({ deleted }: { deleted: Entry[] }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const { restore } = useItemActions();
  return (
    <Card aria-label={t`Trash`}>
      <h2>{t`Trash`}</h2>
      <Hint>
        <Trans>A deleted item can be restored for 30 days.</Trans>
      </Hint>
      <Rows>
        {deleted.map(({ item }) => (
          <li key={item.id}>
            <bdi>{titleOf(item)[locale]}</bdi>
            <Button onClick={() => restore(item)}>{t`Restore`}</Button>
          </li>
        ))}
      </Rows>
    </Card>
  );
}

function Items({ kind, entries }: { kind: CatalogueKind; entries: Entry[] }): ReactElement {
  const { t } = useLingui();
  const { reorder } = useItemActions();
  const [query, setQuery] = useState('');
  const ofKind = entries.filter(({ item }) => item.kind === kind);
  const live = ofKind.filter(({ deleted }) => !deleted);
  const deleted = ofKind.filter((each) => each.deleted);
  const shown = matching(live, query, ({ item }) => [titleOf(item)]);

  /** During a search, the rows that show change places among themselves. */
  function onReorder(ids: string[]): void {
    const next = ids.values();
    reorder(
      kind,
      live.map(({ item: { id } }) => (ids.includes(id) ? (next.next().value ?? id) : id)),
    );
  }

  const empty = live.length ? (
    <EmptyState icon={SearchX} title={t`No item matches`}>
      <Trans>Try a shorter word, or another spelling.</Trans>
    </EmptyState>
  ) : (
    <EmptyState icon={Library} title={t`Nothing of this kind yet`}>
      <Trans>Add the first, in Arabic and English, and customers get it at their next sync.</Trans>
    </EmptyState>
  );
  return (
    <>
      {(live.length >= SEARCH_FROM || query) && (
        <SearchBox label={t`Search`} query={query} onChange={setQuery} />
      )}
      {shown.length ? (
        <Card>
          <Sortable items={shown.map(({ item }) => item)} onReorder={onReorder}>
            <Rows aria-label={kindLabel(kind)}>
              {shown.map((entry) => (
                <ItemRow key={entry.item.id} entry={entry} entries={entries} />
              ))}
            </Rows>
          </Sortable>
        </Card>
      ) : (
        empty
      )}
      {deleted.length > 0 && <DeletedItems deleted={deleted} />}
    </>
  );
}

export function KindScreen(): ReactElement {
  const { t } = useLingui();
  const kind = useKind();
  const read = useEntries();
  if (!kind) return <Redirect to="/admin/catalogue" />;
  const add = (
    <ButtonLink to="/admin/catalogue/$kind/new" params={{ kind }} variant="primary" icon={Plus}>
      <Trans>Add</Trans>
    </ButtonLink>
  );
  return (
    <>
      <BackLink to="/admin/catalogue">{t`Catalogue`}</BackLink>
      <Page title={kindLabel(kind)} actions={add}>
        {(!read.data || read.error) && <LoadState read={read} />}
        {read.data && <Items key={kind} kind={kind} entries={read.data} />}
      </Page>
    </>
  );
}
