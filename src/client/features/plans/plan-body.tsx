import { Trans, useLingui } from '@lingui/react/macro';
import { Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { newId } from '#client/data/device.ts';
import { useCommands } from '#client/data/use-commands.ts';
import type { ShownAs } from '#client/data/use-documents.ts';
import { EmptyState } from '#client/ui/empty-state.tsx';
import { AddForm } from '#client/widgets/documents/add-form.tsx';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { addAspect } from '#domain/plans/commands.ts';
import { isFiltering } from '#domain/plans/filter.ts';
import type { Plan } from '#domain/plans/plan.ts';
import { FilterResult } from './filter/filter-result.tsx';
import { usePlanFilter } from './filter/use-plan-filter.ts';
import { OutlineViewContext, useNewOutlineView } from './outline-view.ts';
import { PlanOutline } from './plan-outline.tsx';
import { PlanOverview } from './plan-overview.tsx';
import { PlanToolbar } from './plan-toolbar.tsx';

/** All of a plan's page that is under its name. */
export function PlanBody({ doc }: { doc: ShownAs<Plan> }): ReactElement {
  const { t } = useLingui();
  const { id: planId, data: plan } = doc;
  const { canEdit } = useDocumentScope();
  const { submit } = useCommands(planId);
  const { filter, setFilter, aspects } = usePlanFilter(plan);
  const view = useNewOutlineView(planId);
  const isEmpty = plan.aspects.length === 0;
  return (
    <OutlineViewContext value={view}>
      <PlanToolbar doc={doc} filter={filter} />
      {!isEmpty && <PlanOverview plan={plan} filter={filter} onFilter={setFilter} />}
      {isFiltering(filter) && !isEmpty && <FilterResult plan={plan} aspects={aspects} />}
      {isEmpty && canEdit && (
        <EmptyState icon={Sprout} title={t`Start with an aspect`}>
          <Trans>
            An aspect is one side of your life, such as health, family or work. Its goals and
            actions go inside it.
          </Trans>
        </EmptyState>
      )}
      {isEmpty && !canEdit && (
        <EmptyState icon={Sprout} title={t`This plan is still empty`}>
          <Trans>What its owner adds will show here.</Trans>
        </EmptyState>
      )}
      {aspects.length > 0 && <PlanOutline aspects={aspects} />}
      {canEdit && (
        <AddForm
          name={`${planId}.new-aspect`}
          label={t`New aspect`}
          action={t`Add aspect`}
          onAdd={(name) => submit(addAspect, { planId, id: newId(), name })}
        />
      )}
    </OutlineViewContext>
  );
}
