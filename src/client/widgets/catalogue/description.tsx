import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCatalogue, useCatalogueStatus } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Notice } from '#client/ui/notice.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { SafeHtml } from '#client/ui/safe-html.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';

/** The operator's introduction to a programme. */
export function Description({ slug }: { slug: string }): ReactElement {
  const locale = useLocale();
  const status = useCatalogueStatus();
  const html = itemsOf(useCatalogue(), 'description').find(({ id }) => id === slug)?.content[
    locale
  ];
  if (html) return <SafeHtml html={html} />;
  if (status === 'loading') return <Spinner />;
  return (
    <Notice tone="warning">
      <Trans>The description could not be fetched.</Trans>
    </Notice>
  );
}
