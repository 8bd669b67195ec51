import { Trans, useLingui } from '@lingui/react/macro';
import { ChartPie, ChevronsDownUp, ChevronsUpDown, Funnel, Plus } from 'lucide-react';
import { lazy, memo, type ReactElement, Suspense, useState } from 'react';
import * as v from 'valibot';
import type { ShownAs } from '#client/data/use-documents.ts';
import { useDraft } from '#client/data/use-draft.ts';
import { Button } from '#client/ui/button.tsx';
import { Stack } from '#client/ui/layout.tsx';
import { Spinner } from '#client/ui/progress.tsx';
import { useSettled } from '#client/ui/use-settled.ts';
import { useDocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { isFiltering, type PlanFilter } from '#domain/plans/filter.ts';
import { goalsOf, type Plan } from '#domain/plans/plan.ts';
import { ExecutorSuggestions } from '#client/widgets/plans/details/executor-suggestions.tsx';
import { OpenComments, useCommenting } from './comments/plan-comments.tsx';
import { FilterBar } from './filter/filter-bar.tsx';
import { useOutlineView } from './outline-view.ts';
import styles from './plan-overview.module.css';
import { PlanProgress } from '#client/widgets/plans/plan-progress.tsx';
import { type Tool, Tools } from './tools.tsx';
import { usePlanTools } from './use-plan-tools.tsx';

const PlanCharts = lazy(async () => ({
  default: (await import('./charts/plan-charts.tsx')).PlanCharts,
}));

const isOpen = v.boolean();

interface OverviewProps {
  doc: ShownAs<Plan>;
  filter: PlanFilter;
  onFilter: (filter: PlanFilter) => void;
}

/** A plan's progress and tools, and the filter and charts that they open. */
export const PlanOverview = memo(function PlanOverview({
  doc,
  filter,
  onFilter,
}: OverviewProps): ReactElement {
  const { t } = useLingui();
  const { viewer, wide, folded, setFolded } = useOutlineView();
  const { canEdit } = useDocumentScope();
  const { tools, openAdd, dialogs } = usePlanTools(doc, filter);
  const hasComments = Boolean(useCommenting());
  const plan = doc.data;
  const isEmpty = plan.aspects.length === 0;
  const settled = useSettled(plan, 400);
  // On a phone they would fill the first screen, so they start closed.
  const [charts = wide, setCharts] = useDraft('plan-charts', isOpen);
  const [filters, setFilters] = useState(wide || isFiltering(filter));
  const loading = (
    <div className={styles.chartsSpace}>
      <Spinner />
    </div>
  );
  const views: Tool[] = [
    { icon: Funnel, label: t`Filter`, expanded: filters, run: () => setFilters(!filters) },
    { icon: ChartPie, label: t`Charts`, expanded: charts, run: () => setCharts(!charts) },
    {
      icon: folded.size ? ChevronsUpDown : ChevronsDownUp,
      label: folded.size ? t`Expand everything` : t`Collapse every goal`,
      run: () => setFolded(folded.size ? [] : goalsOf(plan).map(({ id }) => id)),
    },
  ];
  return (
    <Stack>
      <div className={styles.views}>
        <div className={styles.progress} data-alone={hasComments}>
          {!isEmpty && <PlanProgress plan={plan} viewer={viewer} />}
        </div>
        {canEdit && (
          <Button variant="primary" icon={Plus} onClick={openAdd}>
            <Trans>Add</Trans>
          </Button>
        )}
        <OpenComments />
        <Tools tools={isEmpty ? tools : [...views, ...tools]} />
      </div>
      {filters && !isEmpty && <FilterBar filter={filter} onChange={onFilter} />}
      {charts && !isEmpty && (
        <Suspense fallback={loading}>
          <PlanCharts plan={settled} filter={filter} viewer={viewer} />
        </Suspense>
      )}
      <ExecutorSuggestions plan={settled} />
      {dialogs}
    </Stack>
  );
});
