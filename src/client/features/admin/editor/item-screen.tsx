import { useLingui } from '@lingui/react/macro';
import { useParams } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Page } from '#client/ui/page.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { LoadState } from '#client/widgets/site/load-state.tsx';
import { titleOf } from '#domain/admin/entry.ts';
import { notFound } from '#domain/app-error.ts';
import { BackLink } from '../back-link.tsx';
import { useEntries, useKind } from '../catalogue/use-entries.ts';
import { kindLabel } from '../labels.ts';
import { ItemForm } from './item-form.tsx';

/** The one editor of every kind: for the item that the address names, or else for a new one. */
export function ItemScreen(): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const kind = useKind();
  const { id } = useParams({ strict: false });
  const read = useEntries();
  if (!kind) return <Redirect to="/admin/catalogue" />;
  const entries = read.data?.filter(({ deleted }) => !deleted);
  const item = entries?.find((each) => each.item.kind === kind && each.item.id === id)?.item;
  const title = item ? titleOf(item)[locale] : id ? kindLabel(kind) : t`New item`;
  return (
    <>
      <BackLink to="/admin/catalogue/$kind" params={{ kind }}>
        {kindLabel(kind)}
      </BackLink>
      <Page title={title}>
        {entries && (item || !id) ? (
          <ItemForm key={`${kind}/${id}`} {...{ kind, item, entries, title }} />
        ) : (
          <LoadState read={{ error: entries ? notFound() : read.error, refetch: read.refetch }} />
        )}
      </Page>
    </>
  );
}
