import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { caseOf } from '#domain/communication/therapy/cases.ts';

export function CaseName({ id }: { id: string }): ReactNode {
  const { t } = useLingui();
  const locale = useLocale();
  return caseOf(useCatalogue(), id)?.name[locale] ?? t`Unlisted case`;
}
