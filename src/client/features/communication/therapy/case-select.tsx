import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useCatalogue } from '#client/data/use-catalogue.ts';
import { useLocale } from '#client/i18n/use-locale.ts';
import { Select } from '#client/ui/select.tsx';
import { itemsOf } from '#domain/catalogue/items.ts';
import { caseOf } from '#domain/communication/therapy/cases.ts';
import type { DraftProps } from './session-draft.ts';

export function CaseSelect({
  draft,
  change,
  tried,
}: DraftProps & { tried: boolean }): ReactElement {
  const { t } = useLingui();
  const locale = useLocale();
  const catalogue = useCatalogue();
  const chosen = caseOf(catalogue, draft.caseId);
  return (
    <Select
      label={t`Case`}
      value={chosen?.id ?? ''}
      error={tried && !chosen ? t`Choose the case that the session is about.` : undefined}
      onChange={({ target }) => change({ caseId: target.value })}
    >
      <option value="" disabled>{t`Choose a case`}</option>
      {itemsOf(catalogue, 'therapyCase').map(({ id, name }) => (
        <option key={id} value={id}>
          {name[locale]}
        </option>
      ))}
    </Select>
  );
}
