import { useLingui } from '@lingui/react/macro';
import { useNavigate, useParams } from '@tanstack/react-router';
import { type ReactElement, useCallback } from 'react';
import { type ShownAs, useDocument } from '#client/data/use-documents.ts';
import { permissionIn } from '#client/offline/views.ts';
import { Page } from '#client/ui/page.tsx';
import { Redirect } from '#client/ui/redirect.tsx';
import { Conflicts } from '#client/widgets/documents/conflicts.tsx';
import { DocumentScope } from '#client/widgets/documents/document-scope.tsx';
import { MissingDocument } from '#client/widgets/documents/missing-document.tsx';
import { SharedBy } from '#client/widgets/sharing/shared-by.tsx';
import { isBuiltIn } from '#domain/documents/kind.ts';
import { isFiltering } from '#domain/plans/filter.ts';
import { plans } from '#domain/plans/kind.ts';
import type { Plan } from '#domain/plans/plan.ts';
import { NewAspect } from './add/new-part.tsx';
import { ArchivedNotice } from './archived-notice.tsx';
import { Followers } from './comments/followers.tsx';
import { CommentingScope } from './comments/plan-comments.tsx';
import { EmptyPlan } from './empty-plan.tsx';
import { FilterResult } from './filter/filter-result.tsx';
import { usePlanFilter } from './filter/use-plan-filter.ts';
import { OutlineViewContext, useNewOutlineView } from './outline-view.ts';
import { PartName } from './part-name.tsx';
import { PlanMenu } from './plan-menu.tsx';
import { PlanOutline } from './plan-outline.tsx';
import { PlanOverview } from './plan-overview.tsx';

function OpenPlan({ doc }: { doc: ShownAs<Plan> }): ReactElement {
  const { id, data: plan } = doc;
  const { filter, setFilter, aspects } = usePlanFilter(plan);
  const view = useNewOutlineView(doc);
  const navigate = useNavigate();
  const toList = useCallback(
    () => void navigate({ to: '/content/preparation/salplan' }),
    [navigate],
  );
  const isEmpty = plan.aspects.length === 0;
  return (
    <DocumentScope doc={doc}>
      <OutlineViewContext value={view}>
        <Page
          programme="preparation"
          title={plan.name}
          heading={<PartName level="plan" id={id} name={plan.name} />}
          actions={<PlanMenu doc={doc} onGone={toList} />}
        >
          <SharedBy doc={doc} />
          <Followers doc={doc} />
          {plan.archived && <ArchivedNotice doc={doc} />}
          <Conflicts of={plan} />
          <PlanOverview doc={doc} filter={filter} onFilter={setFilter} />
          {isEmpty && <EmptyPlan />}
          {!isEmpty && isFiltering(filter) && <FilterResult plan={plan} aspects={aspects} />}
          {aspects.length > 0 && <PlanOutline aspects={aspects} />}
          {permissionIn(doc) !== 'read' && <NewAspect />}
        </Page>
      </OutlineViewContext>
    </DocumentScope>
  );
}

export function PlanScreen(): ReactElement {
  const { t } = useLingui();
  const { id = '' } = useParams({ strict: false });
  const doc = useDocument(plans, id);
  if (doc && isBuiltIn(doc)) return <Redirect to="/inbox" />;
  if (doc?.deletedAt === null) {
    return (
      <CommentingScope key={id} doc={doc}>
        <OpenPlan doc={doc} />
      </CommentingScope>
    );
  }
  return (
    <Page programme="preparation" title={doc?.data.name ?? t`Plan`}>
      <MissingDocument doc={doc} />
    </Page>
  );
}
