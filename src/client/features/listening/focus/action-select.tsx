import { useLingui } from '@lingui/react/macro';
import { type ReactElement, useMemo } from 'react';
import { useBuiltIn, useDocuments } from '#client/data/use-documents.ts';
import { useReader } from '#client/data/use-reader.ts';
import { Select } from '#client/ui/select.tsx';
import { preferences } from '#domain/accounts/preferences/kind.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Action } from '#domain/plans/plan.ts';
import { agendaOn, type Section, shownPlans } from '#domain/today/agenda.ts';

const offered: Section[] = ['due', 'delayed', 'habits', 'ongoing', 'targets', 'undated', 'later'];
const most = Object.fromEntries(offered.map((section) => [section, 20]));

/** What she could work on now, the most pressing first. */
export function useOpenActions(): Action[] {
  const reader = useReader();
  const all = useDocuments(plans);
  const { hiddenPlans } = useBuiltIn(preferences).data;
  return useMemo(() => {
    const agenda = agendaOn(shownPlans(all, { hiddenPlans }), reader, { most });
    return offered.flatMap((section) => agenda[section].items.map(({ action }) => action));
  }, [all, hiddenPlans, reader]);
}

interface ActionSelectProps {
  actions: Action[];
  value: Action | undefined;
  onChange: (actionId: string) => void;
}

export function ActionSelect({ actions, value, onChange }: ActionSelectProps): ReactElement {
  const { t } = useLingui();
  return (
    <Select
      label={t`Action`}
      value={value?.id ?? ''}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{t`No particular action`}</option>
      {actions.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
